//! What the bytes so far say of the next one.

use std::ops::Range;

pub(super) const CONTEXTS: usize = 5;
pub(super) const KINDS: usize = Kind::LongOperand as usize + 1;
pub(super) const LONGEST_REPEAT: i32 = 15;
const PLACE_BITS: u32 = 18;

const LOCAL_SET: u8 = 0x21;
const LOCAL_TEE: u8 = 0x22;
const F32_CONST: u8 = 0x43;
const F64_CONST: u8 = 0x44;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Kind {
    #[default]
    Script,
    Data,
    Opcode,
    Operand,
    LongOperand,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) kind: Kind,
    pub(super) contexts: [u32; CONTEXTS],
    /// 256 and the byte that followed when the last four were seen before, or else 0.
    pub(super) expected: i32,
    pub(super) repeat_length: i32,
    repeat_at: usize,
    /// Where each hash of four bytes last ended.
    places: Vec<usize>,
    code: Range<usize>,
    last8: u64,
    word: u32,
    opcodes: u32,
    /// Those still to come, and the bytes so far of the first of them.
    operands: u32,
    operand_bytes: u32,
    /// Hashes of this instruction so far, and of the two before.
    instructions: [u32; 3],
    /// The one that was last set.
    local: u32,
}

impl History {
    pub(super) fn new(code: Range<usize>) -> Self {
        Self { code, places: vec![0; 1 << PLACE_BITS], ..Self::default() }
    }

    /// Takes in the last of these bytes.
    pub(super) fn advance(&mut self, bytes: &[u8]) {
        let byte = bytes[bytes.len() - 1];
        self.last8 = self.last8 << 8 | u64::from(byte);
        self.word = if (b'A'..=b'z').contains(&byte) { hash(self.word, byte.into()) } else { 0 };
        if self.kind >= Kind::Opcode {
            self.read_code(byte);
        }
        self.follow_repeat(bytes, byte);

        if self.code.contains(&bytes.len()) {
            self.expect_code();
        } else {
            self.expect_other(bytes.len());
        }
    }

    /// It knows only the usual instructions. After any other it soon falls into step again.
    fn read_code(&mut self, byte: u8) {
        self.instructions[0] = hash(self.instructions[0], byte.into());
        if self.operands == 0 {
            self.opcodes = self.opcodes << 8 | u32::from(byte);
            self.operands = operand_count(byte);
        } else if byte < 0x80 || matches!(self.opcodes as u8, F32_CONST | F64_CONST) {
            (self.operands, self.operand_bytes) = (self.operands - 1, 0);
        } else {
            self.operand_bytes += 1;
        }

        if self.operands == 0 {
            if matches!(self.opcodes as u8, LOCAL_SET | LOCAL_TEE) {
                self.local = byte.into();
            }
            self.instructions = [0, self.instructions[0], self.instructions[1]];
        }
    }

    fn follow_repeat(&mut self, bytes: &[u8], byte: u8) {
        let place = &mut self.places[(hash(self.last8 as u32, 0) >> (32 - PLACE_BITS)) as usize];
        (self.repeat_at, self.repeat_length) = if self.expected == 256 + i32::from(byte) {
            (self.repeat_at + 1, LONGEST_REPEAT.min(self.repeat_length + 1))
        } else {
            (*place, 1)
        };
        self.expected = if self.repeat_at > 0 { 256 + i32::from(bytes[self.repeat_at]) } else { 0 };
        *place = bytes.len();
    }

    fn expect_code(&mut self) {
        self.kind = match (self.operands, self.operand_bytes) {
            (0, _) => Kind::Opcode,
            (_, 0) => Kind::Operand,
            _ => Kind::LongOperand,
        };
        let [this, last, before] = self.instructions;
        self.contexts = [
            hash(self.opcodes & 0xFFFF, self.operands * 8 + self.operand_bytes),
            hash(this, last),
            hash(hash(this, last), before),
            hash(this, self.local),
            this,
        ];
    }

    fn expect_other(&mut self, next: usize) {
        let (last4, eighth) = (self.last8 as u32, (self.last8 >> 56) as u32);
        let (fourth, fifth);
        if next >= self.code.end {
            // Data is mostly tables of words.
            self.kind = Kind::Data;
            (fourth, fifth) = (hash(last4 >> 24, next as u32 % 4), hash(eighth, last4 >> 24));
        } else {
            self.kind = Kind::Script;
            (fourth, fifth) = (self.word, last4 & 0xFFFF);
        }
        self.contexts = [last4 & 0xFF, last4 & 0xFF_FFFF, last4, fourth, fifth];
    }
}

/// Each byte of a float counts as one.
fn operand_count(opcode: u8) -> u32 {
    match opcode {
        F32_CONST => 4,
        F64_CONST => 8,
        // `call_indirect`, loads and stores.
        0x11 | 0x28..=0x3E => 2,
        // Blocks, branches, `call`, variables, whole numbers and prefixes.
        0x02..=0x04 | 0x0C..=0x0E | 0x10 | 0x20..=0x27 | 0x3F..=0x42 | 0xFC.. => 1,
        _ => 0,
    }
}

pub(super) fn hash(a: u32, b: u32) -> u32 {
    let sum = a.wrapping_mul(0x2F0B_4A27).wrapping_add(b).wrapping_add(1);
    let mixed = sum.wrapping_mul(0x9E37_79B1);
    mixed ^ mixed >> 15
}
