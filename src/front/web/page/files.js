// Brings a user's files, and those that lie beside the page, into the program's own file system.
import { SAMPLE_RATE } from "./speaker.js";

/** @typedef {import("./program.js").Program} Program */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Given files that were opened, by their names, since a browser tells no folders */

export const LARGEST_FILE = 100; // megabytes
const MOST_FETCHED = 1000;
const LOUDEST_VOICE = 0.7; // as in src/sound/mixer.h

/**
 * The path of a page that came in a link, or is being written.
 * @type {(folder: string) => string}
 */
export const ownPageIn = (folder) => `${folder}lesson.md`;

/** @type {(path: string) => string} */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @type {(path: string) => string} */
const nameIn = (path) => path.slice(folderOf(path).length);

/** @type {(name: string) => boolean} */
export const isPage = (name) => /\.(md|markdown)$/i.test(name);

/** @type {(name: string) => boolean} */
export const isMedium = (name) => /\.(png|jpe?g|gif|svg|wav|mp3|m4a|aac|og[ga]|opus|flac|webm)$/i.test(name);

/**
 * Only from this page's folder, or from one within that.
 * @type {(path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
async function fetchBeside(path) {
  const parts = path.split("/");
  if (parts.some((part) => part === "" || part === "..")) return undefined;
  const answer = await fetch(`./${parts.map(encodeURIComponent).join("/")}`, { cache: "no-cache" });
  return answer.ok ? new Uint8Array(await answer.arrayBuffer()) : undefined;
}

/** @type {(recording: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>} */
async function decodeVoice(recording) {
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(recording.slice().buffer);
  const channels = Array.from({ length: sound.numberOfChannels }, (_, channel) => sound.getChannelData(channel));
  const samples = Int16Array.from(channels[0], (_, index) => {
    const mean = channels.reduce((sum, channel) => sum + channel[index], 0) / channels.length;
    return Math.round(32767 * Math.max(-1, Math.min(1, LOUDEST_VOICE * mean)));
  });
  return new Uint8Array(samples.buffer);
}

export class Files {
  /** @type {Map<string, string>} the text of each page that is the user's own, and so has no address */
  ownPages = new Map();
  /** @type {Given} */
  given = new Map();
  /** @type {Map<string, Promise<Uint8Array<ArrayBuffer> | undefined>>} */
  #fetched = new Map();
  /** @type {Map<string, Uint8Array>} */
  #supplied = new Map();
  /** @type {Map<string, string[]>} the paths that each page named, when it was last supplied */
  #named = new Map();
  #program;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
  }

  /** @type {(path: string, contents: Uint8Array | string) => void} */
  write(path, contents) {
    const { FS } = this.#program.module;
    FS.mkdirTree(["/tmp", ...path.split("/").slice(0, -1).filter((part) => part !== ".")].join("/"));
    FS.writeFile(path, typeof contents === "string" ? new TextEncoder().encode(contents) : contents);
  }

  /** @type {(page: string) => Given} */
  givenFor(page) {
    const named = (this.#named.get(page) ?? []).map(nameIn);
    return new Map([...this.given].filter(([name]) => named.includes(name)));
  }

  /** @param {File} file */
  async take(file) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    this.given.set(file.name, bytes);
    this.write(file.name, bytes);
  }

  /** @type {(name: string, text: string) => Promise<void>} */
  addOwnPage(name, text) {
    this.ownPages.set(name, text);
    this.write(name, text);
    return this.supply(name);
  }

  /**
   * If it is missing, the program says so.
   * @param {string} name
   */
  async fetchPage(name) {
    const bytes = await this.#fetch(name);
    if (!bytes) return;
    this.write(name, bytes);
    await this.supply(name);
  }

  /**
   * The pictures, voices and lists that a page names.
   * @param {string} name
   */
  async supply(name) {
    /** @type {import("./hanoi.js").NamedFile[]} */
    const named = JSON.parse(String(this.#program.callForText("web_files_of", name)));
    this.#named.set(name, named.map(({ path }) => path));
    await Promise.allSettled(named.map(async ({ path, isVoice }) => {
      const bytes = this.given.get(nameIn(path)) ?? (await this.#fetchFor(name, path));
      if (!bytes || this.#supplied.get(path) === bytes) return;
      this.write(isVoice ? `${path}.samples` : path, isVoice ? await decodeVoice(bytes) : bytes);
      this.#supplied.set(path, bytes);
    }));
  }

  /**
   * Those of them that a link to it would not bring.
   * @type {(name: string) => Promise<string[]>}
   */
  async staysBehind(name) {
    const paths = [...new Set(this.#named.get(name))];
    const found = await Promise.all(paths.map((path) => this.#fetchFor(name, path)));
    return paths.filter((_, index) => !found[index]);
  }

  /**
   * Anybody can put a page into a link, so such a page may ask the server only for pictures and voices.
   * @type {(page: string, path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>}
   */
  #fetchFor = async (page, path) => (isMedium(path) || !this.ownPages.has(page) ? this.#fetch(path) : undefined);

  /** @param {string} path */
  #fetch(path) {
    if (!this.#fetched.has(path) && this.#fetched.size < MOST_FETCHED) this.#fetched.set(path, fetchBeside(path).catch(() => undefined));
    return this.#fetched.get(path);
  }
}
