// Unsaved work. It is in IndexedDB, since localStorage is small and may reach the disk a minute late.
/* exported drafts */

const drafts = (() => {
  /**
   * A draft's parts are stored under [game, id, index], and this under [game, id].
   * @typedef {{ id: string, file: string, time: number }} Head
   * @typedef {{ id: string, file: string, parts: Uint8Array[], trouble?: string }} Own
   */
  const STORE = "drafts";
  /** @type {Promise<IDBDatabase> | undefined} */
  let opening;
  /** @type {IDBDatabase | undefined} */
  let database;
  /** @type {Map<number, Own>} */
  const own = new Map();
  /** @type {Map<string, Head & { parts: Uint8Array[] }>} */
  const found = new Map();
  /** @type {"idle" | "looking" | "done"} */
  let search = "idle";

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  function open() {
    opening ??= (async () => {
      const request = indexedDB.open("glyphic", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      return (database = await result(request));
    })();
    return opening;
  }

  /** @param {string[]} start */
  const keysUnder = (...start) => IDBKeyRange.bound(start, [...start, []]);

  /**
   * @param {Own} draft
   * @param {(store: IDBObjectStore) => void} change
   * @param {boolean} [isWhole] whether it makes up for an earlier failure
   */
  async function transact(draft, change, isWhole = true) {
    try {
      // A page that is closing gets no later turn, so it must not wait if it needn't.
      const transaction = (database ?? (await open())).transaction(STORE, "readwrite", {
        durability: "strict",
      });
      change(transaction.objectStore(STORE));
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      if (isWhole) draft.trouble = undefined;
    } catch (error) {
      // The browser may have closed the database, as when the site's data is cleared.
      opening = database = undefined;
      draft.trouble = `the browser refuses it (${error instanceof Error ? error.name : error})`;
    }
  }

  /**
   * A draft gets a new id in each tab that has it, so no two ever write to the same one.
   * @param {number} slot
   */
  function begin(slot) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    // The browser drops the lock however the tab ends. Plain HTTP has no locks, so there a tab is
    // offered a copy of another's work too.
    navigator.locks?.request(`glyphic-${id}`, () => new Promise(() => {})).catch(() => {});
    /** @type {Own} */
    const draft = { id, file: "", parts: [] };
    own.set(slot, draft);
    return draft;
  }

  /** @param {string} game */
  async function find(game) {
    const held = (await navigator.locks?.query().catch(() => {}))?.held ?? [];
    const store = (await open()).transaction(STORE).objectStore(STORE);
    /** @type {Uint8Array[]} */
    let parts = [];
    for (const value of await result(store.getAll(keysUnder(game)))) {
      if (value instanceof Uint8Array) {
        parts.push(value);
        continue;
      }
      parts = [];
      const isOwn = [...own.values()].some((draft) => draft.id === value.id);
      if (!isOwn && !held.some((lock) => lock.name === `glyphic-${value.id}`)) {
        found.set(value.id, { ...value, parts });
      }
    }
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} game
   * @param {Own} draft
   * @param {number} written how many of its parts are there already
   */
  function put(store, game, { id, file, parts }, written) {
    if (written === 0) store.delete(keysUnder(game, id));
    store.put({ id, file, time: Date.now() }, [game, id]);
    for (let index = written; index < parts.length; index++) store.put(parts[index], [game, id, index]);
  }

  return {
    /**
     * A line of `ID AGE FILE` for each draft that no tab has, or nothing until they are known.
     * @param {string} game
     */
    orphans(game) {
      if (search === "idle") {
        search = "looking";
        found.clear();
        // If storage is denied, the first write says so.
        find(game)
          .catch(() => {})
          .then(() => (search = "done"));
      }
      if (search !== "done") return undefined;

      search = "idle";
      const age = (/** @type {Head} */ { time }) => Math.max(0, Math.floor((Date.now() - time) / 1000));
      const newestFirst = [...found.values()].sort((a, b) => b.time - a.time);
      return newestFirst
        .map((head) => `${head.id} ${age(head)} ${head.file.replaceAll("\n", "\0")}`)
        .join("\n");
    },

    /**
     * @param {string} game
     * @param {number} slot
     * @param {string} id
     */
    claim(game, slot, id) {
      const old = found.get(id);
      if (!old) return undefined;
      const draft = Object.assign(begin(slot), { file: old.file, parts: old.parts });
      transact(draft, (store) => {
        put(store, game, draft, 0);
        store.delete(keysUnder(game, id));
      });

      const joined = new Uint8Array(old.parts.reduce((length, part) => length + part.length, 0));
      let at = 0;
      for (const part of old.parts) {
        joined.set(part, at);
        at += part.length;
      }
      return joined;
    },

    /**
     * @param {number} slot
     * @param {number} index the parts from here on are replaced
     * @param {Uint8Array} bytes
     */
    setPart(slot, index, bytes) {
      const { parts } = own.get(slot) ?? begin(slot);
      parts.splice(index, Infinity, bytes.slice());
    },

    /**
     * @param {string} game
     * @param {number} slot
     * @param {string} file
     * @param {number} written
     */
    write(game, slot, file, written) {
      const draft = Object.assign(own.get(slot) ?? begin(slot), { file });
      // With no locks, another tab may have taken the earlier parts away.
      const from = draft.trouble || !navigator.locks ? 0 : written;
      transact(draft, (store) => put(store, game, draft, from), from === 0);
    },

    /**
     * @param {string} game
     * @param {number} slot
     */
    remove(game, slot) {
      const draft = own.get(slot);
      if (draft) transact(draft, (store) => store.delete(keysUnder(game, draft.id)));
    },

    /** @param {number} slot */
    trouble: (slot) => own.get(slot)?.trouble,
  };
})();
