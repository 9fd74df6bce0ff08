// Keeps each correspondence, with its secrets. It is IndexedDB, whose transactions hold across tabs where localStorage
// has none: a turn is written here before it is sent, so two tabs cannot both be first.

const DATABASE = "shesh-besh";
const STORE = "correspondences";

/** Gives the bytes to store, `null` to delete them, or nothing to leave them as they are. */
type Change = (stored: Uint8Array | undefined) => Uint8Array | null | undefined;

export interface KeyStore {
  /** It fails, and nothing is changed, if `change` throws or the browser refuses. */
  update(address: string, change: Change): Promise<void>;
}

export const DEVICE_KEY_STORE: KeyStore = {
  async update(address, change) {
    // Afresh each time, since Safari drops a connection that has been in the background.
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await outcome(opening);
    try {
      const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
      const store = transaction.objectStore(STORE);
      const changed = change((await outcome(store.get(address))) as Uint8Array | undefined);
      if (changed) store.put(changed, address);
      else if (changed === null) store.delete(address);
      await new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
    } finally {
      database.close();
    }
  },
};

/** For an element that is to store nothing. */
export function memoryKeyStore(): KeyStore {
  const kept = new Map<string, Uint8Array | undefined>();
  return {
    update: (address, change) =>
      Promise.resolve().then(() => {
        const changed = change(kept.get(address));
        if (changed !== undefined) kept.set(address, changed ?? undefined);
      }),
  };
}

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((done, fail) => Object.assign(request, { onsuccess: () => done(request.result), onerror: fail }));
}
