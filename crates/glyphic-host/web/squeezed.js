// Undoes the export's `squeeze.rs`, which explains the model. The two must guess exactly alike.
/* global launch */

// The scripts that come out replace it with their own.
Object.assign(window, { boot: unsqueeze });

/** @param {Uint8Array<ArrayBuffer>} bytes */
function unsqueeze(bytes) {
  const header = new DataView(bytes.buffer);
  const [length, codeStart, codeEnd] = [1, 5, 9].map((at) => header.getUint32(at));
  const out = new Uint8Array(length);
  const model = squeezingModel(out, codeStart, codeEnd);
  for (let at = 0, read = 13, state = 0; at < length; at++) {
    let known = 1;
    while (known < 256) {
      while (state < 1 << 20) state = (state << 8) | bytes[read++];
      const chance = model.guess(known);
      const slot = state & 4095;
      const bit = +(slot < chance);
      state = bit ? (state >> 12) * chance + slot : (state >> 12) * (4096 - chance) + slot - chance;
      model.learn(bit, chance);
      known += known + bit;
    }
    out[at] = known;
    model.advance(at + 1);
  }
  return launch(out);
}

/**
 * @param {Uint8Array} bytes
 * @param {number} codeStart
 * @param {number} codeEnd
 */
function squeezingModel(bytes, codeStart, codeEnd) {
  const CONTEXTS = 5;
  const INPUTS = 6;
  const ints = (/** @type {number} */ length) => new Int32Array(length);
  const [squash, stretch] = [ints(4096), ints(4096)];
  for (let at = 0, odds = 0.000335, filled = 0; at < 4096; at++, odds *= 1.003914) {
    squash[at] = (4096 * odds) / (1 + odds);
    while (filled <= squash[at]) stretch[filled++] = at - 2048;
  }
  stretch[4095] = 2047;
  const rates = ints(8).map((_, count) => 40960 / (count * 10 + 13));
  const operandCounts = ints(256).fill(1, 0x02, 0x05).fill(1, 0x0c, 0x0f).fill(1, 0x20, 0x43).fill(1, 0xfc);
  operandCounts.fill(2, 0x28, 0x3f).set([1, 2], 0x10);
  operandCounts.set([4, 8], 0x43);

  const counters = new Uint16Array(1 << 22);
  const weights = ints(5 * INPUTS * 3 * INPUTS).fill(16000);
  const [contexts, buckets, inputs] = [ints(CONTEXTS), ints(CONTEXTS), ints(INPUTS)];
  const [places, repeatChances, instructions] = [ints(1 << 18), ints(5 * 32).fill(32768), ints(3)];
  let [last4, before4, word, opcodes, operands, operandBytes, local] = ints(7);
  let [kind, nibble, weightsAt, repeatAt, repeatLength, expected, repeatSlot] = ints(7);

  /** @type {(a: number, b: number) => number} */
  const hash = (a, b) => {
    const mixed = Math.imul(Math.imul(a, 0x2f0b4a27) + b + 1, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
  };

  /** @param {number} byte */
  function readCode(byte) {
    instructions[0] = hash(instructions[0], byte);
    if (!operands) {
      opcodes = (opcodes << 8) | byte;
      operands = operandCounts[byte];
    } else if (byte < 128 || (opcodes & 255) === 0x43 || (opcodes & 255) === 0x44) {
      operands--;
      operandBytes = 0;
    } else {
      operandBytes++;
    }
    if (operands) return;
    if ((opcodes & 255) === 0x21 || (opcodes & 255) === 0x22) local = byte;
    instructions[2] = instructions[1];
    instructions[1] = instructions[0];
    instructions[0] = 0;
  }

  return {
    /** @param {number} known */
    guess(known) {
      if (known === 1 || known >> 4 === 1) {
        nibble = 1;
        for (let index = 0; index < CONTEXTS; index++) {
          const key = hash(contexts[index], known * 8 + index);
          const bucket = (buckets[index] = (key >>> 14) << 4);
          const check = (key & 0x7fff) + 1;
          if (counters[bucket] === check) continue;
          counters[bucket] = check;
          for (let at = 1; at < 16; at++) counters[bucket + at] = 0x8000;
        }
      }

      let seen = 0;
      for (let index = 0; index < CONTEXTS; index++) {
        const counter = counters[buckets[index] + nibble];
        inputs[index] = stretch[counter >> 4];
        seen += ((counter & 15) + 15) >> 4;
      }
      const toCome = Math.clz32(known) - 23;
      const repeat = expected >> toCome === known ? repeatLength * 2 + ((expected >> (toCome - 1)) & 1) : 0;
      repeatSlot = kind * 32 + repeat;
      inputs[CONTEXTS] = repeat && stretch[repeatChances[repeatSlot] >> 4];

      weightsAt = ((kind * INPUTS + seen) * 3 + ((repeat + 15) >> 4)) * INPUTS;
      let sum = 0;
      for (let index = 0; index < INPUTS; index++) {
        sum = (sum + Math.imul(weights[weightsAt + index] >> 4, inputs[index])) | 0;
      }
      return squash[Math.max(-2048, Math.min(sum >> 12, 2047)) + 2048];
    },

    /**
     * @param {number} bit
     * @param {number} chance
     */
    learn(bit, chance) {
      const error = (bit << 12) - chance;
      for (let index = 0; index < INPUTS; index++) {
        weights[weightsAt + index] += (inputs[index] * error + 1024) >> 11;
      }
      for (let index = 0; index < CONTEXTS; index++) {
        const at = buckets[index] + nibble;
        const old = counters[at] >> 4;
        const count = counters[at] & 15;
        const step = ((bit * 4095 - old) * rates[count] + 2048) >> 12;
        counters[at] = ((old + step) << 4) | Math.min(count + 1, 6);
      }
      repeatChances[repeatSlot] += (bit * 65535 - repeatChances[repeatSlot]) >> 6;
      nibble += nibble + bit;
    },

    /** @param {number} next */
    advance(next) {
      const byte = bytes[next - 1];
      before4 = (before4 << 8) | (last4 >>> 24);
      last4 = (last4 << 8) | byte;
      word = byte > 64 && byte < 123 ? hash(word, byte) : 0;
      if (kind > 1) readCode(byte);

      const place = hash(last4, 0) >>> 14;
      const goesOn = expected === byte + 256;
      repeatAt = goesOn ? repeatAt + 1 : places[place];
      repeatLength = goesOn ? Math.min(repeatLength + 1, 15) : 1;
      expected = repeatAt && bytes[repeatAt] + 256;
      places[place] = next;

      if (next >= codeStart && next < codeEnd) {
        kind = operands ? (operandBytes ? 4 : 3) : 2;
        contexts[0] = hash(opcodes & 0xffff, operands * 8 + operandBytes);
        contexts[1] = hash(instructions[0], instructions[1]);
        contexts[2] = hash(contexts[1], instructions[2]);
        contexts[3] = hash(instructions[0], local);
        contexts[4] = instructions[0];
      } else {
        kind = +(next >= codeEnd);
        contexts[0] = byte;
        contexts[1] = last4 & 0xffffff;
        contexts[2] = last4;
        contexts[3] = kind ? hash(last4 >>> 24, next & 3) : word;
        contexts[4] = kind ? hash(before4 >>> 24, last4 >>> 24) : last4 & 0xffff;
      }
    },
  };
}
