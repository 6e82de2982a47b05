// Brings the program the keys and the pointer.
import { isFramed } from "./address.js";
import { element } from "./elements.js";
import { Pinch, listenToWheel } from "./zooming.js";

/** @typedef {import("./program.js").Program} Program */

const AFTER_RELEASE = 500; // milliseconds in which a click is only the echo of a press that was handled

/** @type {(event: Event, selector: string) => boolean} */
const isIn = (event, selector) => event.target instanceof Element && event.target.closest(selector) !== null;

/**
 * The last finger to land plays, so a thumb may rest on the screen. In a course page a finger scrolls, unless it is on a disc.
 * @param {Program} program
 */
export function listenToPointer(program) {
  const [player, stage] = [element("#player"), element("#stage")];
  let [playing, holdsOn, releasedAt] = [NaN, false, -Infinity];
  const pinch = new Pinch(program);

  /** @type {(event: MouseEvent) => [number, number]} */
  function placeOf({ clientX, clientY }) {
    const { left, top } = stage.getBoundingClientRect();
    return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio];
  }

  /** @type {(event: PointerEvent, kind?: string) => void} */
  const point = (event, kind = event.type) => void program.act("point", kind, ...placeOf(event), event.pointerType === "touch");

  /** @param {PointerEvent} event */
  function release(event) {
    pinch.lift(event);
    if (event.pointerId !== playing) return;
    [playing, holdsOn, releasedAt] = [NaN, false, event.timeStamp];
    if (event.type === "pointerup") stage.focus({ preventScroll: true }); // so that a frame gets the keys
    point(event);
  }

  player.addEventListener("pointerdown", (event) => {
    if (event.button > 0 || !event.pointerType || isIn(event, ".control")) return;
    if (!isNaN(playing)) point(event, "pointercancel");
    playing = event.pointerId;
    pinch.land(event, placeOf(event));
    holdsOn = !isFramed || program.get("has_disc_at", ...placeOf(event)) !== 0;
    player.setPointerCapture(playing);
    point(event);
  });
  player.addEventListener("pointermove", (event) => {
    if (pinch.move(event, placeOf(event))) return;
    if (isNaN(playing) ? event.pointerType !== "touch" : event.pointerId === playing) point(event);
  });
  listenToWheel(program, placeOf);
  player.addEventListener("pointerup", release);
  player.addEventListener("pointercancel", release);
  player.addEventListener("pointerleave", (event) => point(event));
  // A browser that sees the flick of a disc takes it for a fling, and then passes over the next tap.
  player.addEventListener("touchstart", (event) => (holdsOn || event.touches.length > 1) && event.cancelable && event.preventDefault(),
    { passive: false });
  // After a click on a button, Space must still pause.
  player.addEventListener("mousedown", (event) => {
    if (isIn(event, "input, #menu")) return;
    event.preventDefault();
    stage.focus({ preventScroll: true });
  });
  element("#needles").addEventListener("click", (event) => {
    const needle = [...element("#needles").children].findIndex((button) => button === event.target);
    if (needle >= 0 && (event.detail === 0 || event.timeStamp - releasedAt > AFTER_RELEASE)) program.act("press_needle", needle);
  });
}

/**
 * In a game, a key in the row of digits chooses its needle even where that digit takes Shift to type.
 * @type {(event: KeyboardEvent) => string | null}
 */
function needleOf(event) {
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1];
  const isPlain = !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph");
  return digit && isPlain && Number(digit) <= element("#needles").children.length ? digit : null;
}

/** @param {Program} program */
export function listenToKeys(program) {
  document.addEventListener("fullscreenchange", () => document.fullscreenElement && element("#stage").focus());
  addEventListener("keydown", (event) => {
    const isBrowsers = event.altKey && !event.ctrlKey && /^[a-z]/i.test(event.key); // such as going back, or to the address
    const pressesButton = isIn(event, "button") && [" ", "Enter"].includes(event.key);
    if (event.defaultPrevented || isBrowsers || pressesButton || isIn(event, "#editor") || document.querySelector("dialog[open]")) return;
    const isOtherScript = /^(?!\p{Script=Latin})\p{L}$/u.test(event.key) && event.code.startsWith("Key");
    const name = isOtherScript ? event.code.slice("Key".length) : needleOf(event) ?? event.key;
    const withControl = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (program.act("press_key", name, withControl, event.shiftKey, event.repeat)) event.preventDefault();
    if (name.startsWith("Arrow")) element("#needles [tabindex='0']")?.focus({ preventScroll: true }); // it follows the choice from there
  });
}
