// The games and settings that the browser keeps, and what a tab remembers. docs/web.md describes the keys.

const ROOT = "hanoi/1/";

// Sends "refused" whenever the browser will not keep something.
export const storageEvents = new EventTarget();

/**
 * Even to name a storage throws, where it is forbidden.
 * @template T
 * @param {() => T} use
 * @param {T} otherwise
 * @returns {T}
 */
function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

/** @type {(key: string, text: string) => boolean} */
function write(key, text) {
  const isWritten = attempt(() => (localStorage.setItem(ROOT + key, text), true), false);
  if (!isWritten) storageEvents.dispatchEvent(new Event("refused"));
  return isWritten;
}

/** @type {(subject: string, name: string) => string | null} */
export const keptText = (subject, name) => attempt(() => localStorage.getItem(`${ROOT}${subject}/${name}`), null);

/** @type {(name: string) => Date} */
export const dateOf = (name) => new Date(parseInt(name));

/**
 * The newest comes first.
 * @type {(subject: string) => string[]}
 */
export function keptNames(subject) {
  const folder = `${ROOT}${subject}/`;
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(folder));
  return keys.map((key) => key.slice(folder.length)).sort().reverse();
}

/** @type {(subject: string, name: string) => void} */
export const forget = (subject, name) => attempt(() => localStorage.removeItem(`${ROOT}${subject}/${name}`), undefined);

/**
 * Keeps a text under a new name, and then removes the old one, so two tabs never write to the same. An empty text is only removed.
 * Returns the name, which is still the old one if the browser refuses.
 * @type {(subject: string, oldName: string, text: string) => string}
 */
export function keep(subject, oldName, text) {
  const name = text && `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  if (text && !write(`${subject}/${name}`, text)) return oldName;
  forget(subject, oldName);
  return name;
}

/** @type {(name: string) => string} */
export const setting = (name) => keptText("settings", name) ?? "";

/** @type {(name: string, value: string) => void} */
export const keepSetting = (name, value) => void write(`settings/${name}`, value);

/**
 * What a tab remembers over a reload. With null it forgets.
 * @type {(key: string, value: object | null) => void}
 */
export function remember(key, value) {
  attempt(() => sessionStorage.removeItem(ROOT + key), undefined);
  attempt(() => value && sessionStorage.setItem(ROOT + key, JSON.stringify(value)), undefined);
}

/** @type {(key: string) => object | null} */
export function recall(key) {
  const value = attempt(() => JSON.parse(sessionStorage.getItem(ROOT + key) ?? "null"), null);
  remember(key, null);
  return value;
}
