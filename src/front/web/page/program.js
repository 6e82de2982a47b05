// Loads the program, and calls it.
import load from "./hanoi.js";
import { isRightToLeft, loadFonts } from "./lettering.js";
import { makeServices } from "./services.js";

/** @typedef {string | number | boolean} Value */

const LOOK_AGAIN = 20; // milliseconds
const SUBJECTS = { loss: 1, page: 2, stage: 3 }; // of src/player/notice.h

/**
 * The bytes are fetched whole, since not every server knows the media types.
 * @template T
 * @param {string} file
 * @param {(bytes: ArrayBuffer) => Promise<T>} digest
 * @returns {Promise<T>}
 */
function loadFile(file, digest) {
  return fetch(file).then((answer) => answer.arrayBuffer()).then(digest).catch((error) => {
    throw new Error(String(error), { cause: file });
  });
}

// It sends "input" after whatever may have changed the picture.
export class Program extends EventTarget {
  module = /** @type {import("./hanoi.js").Module} */ ({});
  web = 0;
  lastPressed = 0; // the id of a widget
  /** @type {Record<string, (text: string) => unknown>} */
  wishes = {};
  /** @type {HTMLCanvasElement[]} by their SurfaceName */
  canvases = [];

  async load() {
    const [compiled] = await Promise.all([loadFile("hanoi.wasm", WebAssembly.compile), loadFonts(loadFile)]);
    this.module = await new Promise((done, fail) => load({
      stdin: () => null,
      printErr: console.info,
      instantiateWasm: (imports, take) => {
        Object.assign(imports.env, makeServices(this));
        WebAssembly.instantiate(compiled, imports).then(take, fail);
        return {};
      },
    }).then(done, fail));
    this.module.FS.chdir("/tmp");
    ["tty", "tty1", "random", "urandom"].forEach((device) => this.module.FS.unlink(`/dev/${device}`)); // which a link could name as a list
  }

  /** @type {(name: string, ...values: Value[]) => number} */
  call(name, ...values) {
    const passed = values.map((value) => (typeof value === "string" ? this.module.allocateUTF8(value) : value));
    const result = this.module[`_${name}`](...passed);
    passed.forEach((pointer, index) => pointer !== values[index] && this.module._free(pointer));
    return result;
  }

  /** @type {(name: string, ...values: Value[]) => string | null} */
  callForText(name, ...values) {
    const pointer = this.call(name, ...values);
    const text = pointer ? this.module.UTF8ToString(pointer) : null;
    this.module._free(pointer);
    return text;
  }

  /** @type {(name: string, ...values: Value[]) => number} */
  get(name, ...values) {
    return this.call(`web_${name}`, this.web, ...values);
  }

  /** @type {(name: string, ...values: Value[]) => string | null} */
  getText(name, ...values) {
    return this.callForText(`web_${name}`, this.web, ...values);
  }

  /** @type {(name: string, ...values: Value[]) => number} */
  act(name, ...values) {
    const result = this.get(name, ...values);
    this.dispatchEvent(new Event("input"));
    return result;
  }

  /** @returns {import("./hanoi.js").Page} */
  page() {
    return JSON.parse(String(this.getText("page")));
  }

  async pageOnceReady() {
    while (this.page().isComing) await new Promise((done) => setTimeout(done, LOOK_AGAIN));
    return this.page();
  }

  /**
   * A message of assets/languages, in the present language. In a line that runs from right to left, each slot keeps its own direction.
   * @type {(message: string, slots?: Record<string, Value>) => string}
   */
  say = (message, slots = {}) => {
    const form = String(this.getText("translate", message));
    return form.replace(/{(\w+)}/g, (_, slot) => (isRightToLeft(form.replace(/{\w+}/g, "")) ? `\u2068${slots[slot]}\u2069` : String(slots[slot])));
  };

  escape() {
    this.act("press_key", "Escape", false, false, false);
  }

  /**
   * It stays until it is closed, or until what it is about has gone.
   * @param {string} text
   * @param {keyof SUBJECTS} subject
   */
  complain(text, subject = "stage") {
    this.act("complain", text, SUBJECTS[subject]);
  }
}
