// The editor's field, by lines and selections.
import { make } from "./elements.js";

export class TextField {
  element = make("textarea", { dir: "ltr", spellcheck: false, autocapitalize: "off" });

  get text() {
    return this.element.value;
  }

  // From 1.
  get caretLine() {
    return this.text.slice(0, this.element.selectionStart).split("\n").length;
  }

  get isAllSelected() {
    return this.element.selectionEnd - this.element.selectionStart === this.text.length;
  }

  /** @param {number} line */
  startOf(line) {
    return this.text.split("\n").slice(0, Math.max(0, line - 1)).reduce((sum, earlier) => sum + earlier.length + 1, 0);
  }

  /**
   * Without taking the focus, which would bring up a phone's keyboard.
   * @param {number} at
   */
  scrollTo(at) {
    this.element.setSelectionRange(at, at);
    this.element.scrollTop = (this.element.scrollHeight * at) / Math.max(1, this.text.length);
  }

  /**
   * A field scrolls to its caret when it gets the focus, and not when the caret is moved.
   * @param {number} from
   * @param {number} to
   */
  select(from, to) {
    this.element.blur();
    this.element.setSelectionRange(from, from);
    this.element.focus();
    this.element.setSelectionRange(from, to);
  }

  /**
   * Only this old command lets Ctrl+Z take the words back.
   * @param {number} at
   * @param {string} words
   */
  insert(at, words) {
    this.select(at, at);
    document.execCommand("insertText", false, words);
  }
}
