// The browser's IndexedDB, which holds the drafts. docs/web.md describes its stores.

/** @typedef {{versions: IDBObjectStore, files: IDBObjectStore}} Stores */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const resultOf = (request) => new Promise((done, fail) => {
  request.onsuccess = () => done(request.result);
  request.onerror = () => fail(request.error);
});

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("hanoi", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("versions", { keyPath: ["draft", "time"] });
    request.result.createObjectStore("files", { keyPath: ["draft", "name"] });
  };
  return resultOf(request);
}

/**
 * All of the work is done, or none of it. It fails if storage is full or forbidden. Each has a connection of its own, since a browser
 * may close one that lies idle.
 * @type {<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>) => Promise<T>}
 */
export async function transact(mode, work) {
  const database = await connect();
  const transaction = database.transaction(["versions", "files"], mode);
  database.close();
  const ending = new Promise((done, fail) => Object.assign(transaction, { oncomplete: done, onabort: fail }));
  const working = work({ versions: transaction.objectStore("versions"), files: transaction.objectStore("files") });
  working.catch(() => transaction.abort()).catch(() => {}); // it may have ended already
  return (await Promise.all([working, ending]))[0];
}

/**
 * The keys of one draft, in either store. An array sorts after every number and text.
 * @type {(draft: string) => IDBKeyRange}
 */
export const allOf = (draft) => IDBKeyRange.bound([draft], [draft, []]);
