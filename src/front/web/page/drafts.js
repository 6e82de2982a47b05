// Keeps the lessons that are being written: each text that has stood for a moment, and the pictures and voices that they name.
import { allOf, resultOf, transact } from "./database.js";
import { dateOf, forget, keptNames, keptText } from "./storage.js";

/**
 * @typedef {object} Version
 * @property {string} draft
 * @property {number} time at which it was written, in milliseconds
 * @property {string} text
 * @property {string} folder on the server, in which its pictures lie; empty, or with a slash at its end
 * @property {number} savedAt when the draft was last saved as a file, or 0
 */

/** @typedef {import("./files.js").Given} Given */

export const MOST_VERSIONS = 500; // of one draft
const MOST_CHARACTERS = 20e6; // in all of them
const STANDING = 2000; // milliseconds, after which a text stays as a version
const LONGEST_NAME = 60;

/** @type {(text: string) => string} */
export const nameOf = (text) => (/^#+ +(.*\S)/m.exec(text)?.[1] ?? text.trim().split("\n")[0]).slice(0, LONGEST_NAME);

/**
 * What is left of one text without the start and the end that it shares with another.
 * @type {(text: string, other: string) => string}
 */
export function missingFrom(text, other) {
  const shorter = Math.min(text.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && text[start] === other[start]) start++;
  while (start + end < shorter && text[text.length - 1 - end] === other[other.length - 1 - end]) end++;
  return text.slice(start, text.length - end);
}

/**
 * Storage of version 1 has one text for each draft, which counts as its first version.
 * @type {(draft: string) => Version[]}
 */
function firstVersionOf(draft) {
  const text = keptText("drafts", draft);
  return text === null ? [] : [{ draft, time: Number(dateOf(draft)), text, folder: "", savedAt: 0 }];
}

/**
 * The newest comes first.
 * @type {(draft: string) => Promise<Version[]>}
 */
export async function versionsOf(draft) {
  /** @type {Version[]} */
  const stored = await transact("readonly", ({ versions }) => resultOf(versions.getAll(allOf(draft)))).catch(() => []);
  return [...stored.reverse(), ...firstVersionOf(draft).filter((first) => !stored.some(({ time }) => time === first.time))];
}

/**
 * The last version of each draft, the newest first.
 * @returns {Promise<Version[]>}
 */
export async function listDrafts() {
  const newest = new Map(keptNames("drafts").flatMap(firstVersionOf).map((version) => [version.draft, version]));
  await transact("readonly", async ({ versions }) => {
    const request = versions.openCursor(null, "prev");
    for (let cursor; (cursor = await resultOf(request)); cursor.continue([cursor.value.draft])) newest.set(cursor.value.draft, cursor.value);
  }).catch(() => {});
  return [...newest.values()].sort((one, other) => other.time - one.time);
}

/** @param {string} draft */
export async function deleteDraft(draft) {
  forget("drafts", draft);
  await transact("readwrite", async (stores) => Object.values(stores).forEach((store) => store.delete(allOf(draft)))).catch(() => {});
}

/**
 * Beyond the bound, that version goes of which the next one lacks least. So whatever was deleted in bulk is the last to go.
 * @type {(store: IDBObjectStore, newest: Version) => Promise<void>}
 */
async function thin(store, { draft, text }) {
  const most = Math.max(2, Math.min(MOST_VERSIONS, MOST_CHARACTERS / text.length));
  if ((await resultOf(store.count(allOf(draft)))) <= most) return;
  /** @type {Version[]} */
  const versions = await resultOf(store.getAll(allOf(draft)));
  const losses = versions.slice(1).map((next, index) => missingFrom(versions[index].text, next.text).length);
  store.delete([draft, versions[losses.indexOf(Math.min(...losses))].time]);
}

// One tab's hold on a draft. It replaces only what it has written itself, so two tabs take nothing from each other. It sends "change"
// when a write has ended.
export class Draft extends EventTarget {
  /** @type {Version} */
  last;
  isStored;
  hasLostText = false;
  hasLostFiles = false;
  /** @type {Promise<unknown>} */
  writing = Promise.resolve();
  #lastMustStay = true;
  /** @type {Given} */
  #files = new Map();

  /**
   * A new one is stored only once it is changed.
   * @param {Pick<Version, "text"> & Partial<Version>} start
   */
  constructor(start) {
    super();
    const time = Date.now();
    this.last = { draft: `${time}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`, time, folder: "", savedAt: 0, ...start };
    this.isStored = start.draft !== undefined;
  }

  // The warning and the question before leaving are about this.
  get isAtRisk() {
    return this.hasLostText && this.last.savedAt < this.last.time;
  }

  /** @param {string} text */
  keep(text) {
    const old = this.last;
    const oldStays = this.#lastMustStay || Date.now() - old.time >= STANDING || missingFrom(old.text, text).length > 1;
    const last = (this.last = { ...old, time: Math.max(Date.now(), old.time + 1), text });
    this.#lastMustStay = false;
    this.#write("hasLostText", async ({ versions }) => {
      if (!oldStays) versions.delete([old.draft, old.time]);
      else if (old.text && old.text !== text) versions.put(old);
      versions.put(last);
      if (oldStays) await thin(versions, last);
    });
  }

  noteSaving() {
    const last = (this.last = { ...this.last, savedAt: Math.max(Date.now(), this.last.time) });
    this.#lastMustStay = true;
    if (last.text) this.#write("hasLostText", async ({ versions }) => versions.put(last));
  }

  /** @param {Given} named the opened files that its text names */
  keepFiles(named) {
    const fresh = [...named].filter(([name, bytes]) => this.#files.get(name) !== bytes);
    if (fresh.length === 0) return void (this.hasLostFiles = false);
    if (!this.isStored) this.keep(this.last.text);
    this.#write("hasLostFiles", async ({ files }) => fresh.forEach(([name, bytes]) => files.put({ draft: this.last.draft, name, bytes })));
    this.writing = this.writing.then(() => this.hasLostFiles || fresh.forEach(([name, bytes]) => this.#files.set(name, bytes)));
  }

  /** @returns {Promise<Given>} */
  async readFiles() {
    const stored = await transact("readonly", ({ files }) => resultOf(files.getAll(allOf(this.last.draft)))).catch(() => []);
    return (this.#files = new Map(stored.map(({ name, bytes }) => [name, bytes])));
  }

  /**
   * Unless it is asked not to, Safari deletes a site's storage after seven days without a visit.
   * @param {"hasLostText" | "hasLostFiles"} failure
   * @param {(stores: import("./database.js").Stores) => Promise<unknown>} work
   */
  #write(failure, work) {
    if (!this.isStored) navigator.storage?.persist?.().catch(() => {});
    this.isStored = true;
    this.writing = this.writing.then(async () => {
      this[failure] = await transact("readwrite", work).then(() => false, () => true);
      this.dispatchEvent(new Event("change"));
    });
  }
}
