// Shows what the program says of its controls: the colours, the notice, the needles, the help and the question for a move.
import { element, make, openDialog, setAttributes, setText } from "./elements.js";
import { Timeline } from "./timeline.js";
import { makeToolbar } from "./toolbar.js";
import { makeWakeLock } from "./wake_lock.js";

/** @typedef {import("./program.js").Program} Program */
/** @typedef {import("./hanoi.js").Controls} Shown */

const NOTICE_WIDTH = 400; // pixels
const INTERVAL = 100; // milliseconds

/** @type {(colours: Record<string, string>) => void} */
function showColours(colours) {
  const { style } = document.documentElement;
  Object.entries(colours).forEach(([name, colour]) => style.setProperty(`--${name}`, colour));
  style.colorScheme = colours.text > colours.panel ? "dark" : "light";
}

/** @type {(program: Program, notice: Shown["notice"]) => void} */
function showNotice(program, { text, tone, wayOut, room: [left, top, width] }) {
  const notice = Object.assign(element("#notice"), { hidden: !text || width === 0, className: tone });
  const isRoomy = width >= NOTICE_WIDTH; // or else it reaches over the panels too
  Object.assign(notice.style, { left: isRoomy ? `${left + width / 2}px` : "50%", top: `${top}px`, maxWidth: isRoomy ? `${width}px` : "96%" });
  setText(element("#notice p"), text);
  const { say } = program;
  const labels = {
    undo: say("Continue"), cancel: say("Cancel"), close: say("Close"), hurry: say("All in half a minute"), scene: say("Back to the scene"), "": "",
  };
  setText(Object.assign(element("#notice button"), { hidden: !wayOut, onclick: () => program.act("press_notice") }), labels[wayOut]);
}

/**
 * Unseen buttons lie over the needles, for the keyboard and for screen readers. Tab stops at the chosen one.
 * @type {(controls: Shown) => void}
 */
function showNeedles({ needles, chosenNeedle }) {
  const holder = element("#needles");
  const hadFocus = holder.contains(document.activeElement);
  if (holder.children.length !== needles.length) holder.replaceChildren(...needles.map(() => make("button")));
  holder.querySelectorAll("button").forEach((button, needle) => {
    const [left, top, width, height] = needles[needle].place.map((pixels) => `${pixels}px`);
    Object.assign(button.style, { left, top, width, height });
    setAttributes(button, { "aria-label": needles[needle].words, tabindex: needle === chosenNeedle ? "0" : "-1" });
  });
  if (hadFocus) (holder.querySelectorAll("button")[chosenNeedle] ?? element("#stage")).focus({ preventScroll: true });
}

/** @type {(program: Program, help: Shown["help"]) => HTMLDialogElement} */
function openHelp(program, help) {
  const lines = help.map(([keys, does]) => make("div", {}, make("dt", {}, make("bdi", {}, keys)), make("dd", {}, does)));
  const dialog = openDialog(program, program.say("Keys"), [make("dl", {}, ...lines)]);
  dialog.onclose = () => program.escape();
  return dialog;
}

/** @type {(program: Program) => HTMLDialogElement} */
function askForMove(program) {
  const { say } = program;
  const field = make("input", { type: "text", dir: "ltr", maxLength: 200, autocomplete: "off", autocapitalize: "off", enterKeyHint: "go" });
  const fields = [make("label", {}, say("A move, such as 12, 1e6, 2^63 or 50%"), field), make("button", { className: "main" }, say("Go"))];
  const dialog = openDialog(program, say("To a move…"), fields, () => dialog.close(field.value.replace(/\s/g, "")));
  dialog.onclose = () => program.act("answer", dialog.returnValue);
  field.focus();
  return dialog;
}

// It sends "change" when `shown` has changed.
export class Controls extends EventTarget {
  shown = /** @type {Shown} */ ({ help: /** @type {Shown["help"]} */ ([]) });
  #updatedAt = 0;
  #keepAwake = makeWakeLock();
  #program;
  #showToolbar;
  #timeline;

  /** @param {Program} program */
  constructor(program) {
    super();
    this.#program = program;
    this.#showToolbar = makeToolbar(program);
    new ResizeObserver(() => this.shown.bar && this.#showToolbar(this.shown)).observe(element("#player"));
    this.#timeline = new Timeline(program);
  }

  /**
   * Call this after each frame. Any change to the document has the browser lay it out again, so while all just plays on, few are made.
   * @param {boolean} isPlayingOn
   */
  update(isPlayingOn) {
    if (!isPlayingOn || performance.now() - this.#updatedAt > INTERVAL) this.#updateAll();
    this.#timeline.follow(isPlayingOn);
  }

  #updateAll() {
    const program = this.#program;
    const json = program.getText("controls");
    this.#updatedAt = performance.now();
    if (json) this.#show(JSON.parse(json));
    if (json) this.dispatchEvent(new Event("change"));
    const title = String(program.getText("title"));
    if (document.title !== title) this.#timeline.slider.ariaValueText = document.title = title;
    setText(element("#narration"), String(program.getText("narration")));
  }

  /** @param {Shown} shown */
  #show(shown) {
    const [program, old] = [this.#program, this.shown];
    const { say } = program;
    this.shown = shown;
    this.#timeline.place(shown.track);
    setText(element("#task"), shown.task);
    setAttributes(element("#stage"), { "aria-label": say("Tower of Hanoi") });
    element("#player").classList.toggle("faded", shown.isFaded);
    if (shown.keepsAwake !== old.keepsAwake) this.#keepAwake(shown.keepsAwake);
    showColours(shown.colours);
    showNotice(program, shown.notice);
    showNeedles(shown);
    this.#showToolbar(shown); // first, so that a dialog gives the focus back to the button that opened its menu
    if (shown.help.length > 0 && old.help.length === 0) openHelp(program, shown.help);
    if (shown.asksForMove && !old.asksForMove) askForMove(program);
  }
}
