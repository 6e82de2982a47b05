// Finds and makes elements. Texts become text nodes, and never HTML.
import { isRightToLeft } from "./lettering.js";

/** @typedef {import("./program.js").Program} Program */

/** @type {(selector: string) => HTMLElement} */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Sets only what differs, since a screen reader speaks each change. False or null removes an attribute.
 * @type {(target: Element, attributes: Record<string, string | boolean | null>) => void}
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null) target.removeAttribute(name);
    else if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
  }
}

/**
 * So that no line ends within a flag, or another such word of code.
 * @type {(text: string) => (Node | string)[]}
 */
export const keepingCodeWhole = (text) =>
  text.split(/(--[a-z-]+|\ballow-[a-z-]+)/).map((piece, index) => (index % 2 ? make("span", { className: "whole" }, piece) : piece));

/** @type {(target: Element, text: string) => void} */
export function setText(target, text) {
  if (target.textContent !== text) target.replaceChildren(...keepingCodeWhole(text));
}

/** @type {(program: Program) => string} */
export const directionOf = ({ say }) => (isRightToLeft(say("Close")) ? "rtl" : "ltr");

/**
 * A double click presses a button in it only once.
 * @param {HTMLElement} holder
 */
export function ignoreSecondClicks(holder) {
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  holder.addEventListener("mousedown", ignore, { capture: true }); // which would take the focus
  holder.addEventListener("click", ignore, { capture: true });
}

/**
 * A dialog with a form, which lasts until it is closed.
 * @param {Program} program
 * @param {string} title
 * @param {(Node | string)[]} fields
 * @param {() => unknown} submit
 * @returns {HTMLDialogElement}
 */
export function openDialog(program, title, fields, submit = () => {}) {
  const close = make("button", { onclick: () => dialog.close() }, program.say("Close"));
  const form = make("form", { onsubmit: (event) => (event.preventDefault(), submit()) }, ...fields);
  const header = make("header", {}, make("h2", {}, make("bdi", {}, title)), close);
  const dialog = make("dialog", { dir: directionOf(program), ariaLabel: title }, header, form);
  dialog.addEventListener("close", () => dialog.remove());
  ignoreSecondClicks(dialog);
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** @type {(contents: Blob | null, name: string) => void} */
export function download(contents, name) {
  if (!contents) return;
  const link = make("a", { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
