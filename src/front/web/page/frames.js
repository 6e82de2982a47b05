// Asks the program for frames. Time stands still while nobody can see them.
import { isFramed } from "./address.js";
import { element } from "./elements.js";
import { makeSpeaker } from "./speaker.js";

const SEEN_SHARE = 0.4; // of a frame in a course page, or of the screen if the frame is larger

/**
 * A hidden tab gets no animation frames, so all stops there.
 * @param {import("./program.js").Program} program
 * @param {(isPlayingOn: boolean) => void} afterFrame is told whether this frame only follows on from the last
 */
export function runFrames(program, afterFrame) {
  const stage = element("#stage");
  const speaker = makeSpeaker(program);
  const onlyFingers = matchMedia("(hover: none) and (pointer: coarse)");
  let [request, isSeen, isPlayingOn, timer] = [0, !isFramed, false, 0];
  let size = [stage.clientWidth, stage.clientHeight];

  function askForFrame() {
    clearTimeout(timer);
    request ||= requestAnimationFrame(drawFrame);
  }

  function wake() {
    isPlayingOn = false;
    askForFrame();
  }

  function drawFrame() {
    cancelAnimationFrame(request);
    request = 0;
    if (!stage.isConnected) return;
    const [width, height] = size.map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    const [isFull, canFill] = [document.fullscreenElement, document.fullscreenEnabled].map(Boolean);
    const wait = program.get("frame", width, height, devicePixelRatio, isFull, canFill, onlyFingers.matches);
    const followsOn = isPlayingOn && wait === 0;
    isPlayingOn = true;
    afterFrame(followsOn);
    if (isSeen && (speaker.feed() || wait === 0)) askForFrame();
    else if (isSeen && !request) timer = setTimeout(wake, wait);
  }

  /** @param {boolean} isSeenNow */
  function see(isSeenNow) {
    isSeen = isSeenNow;
    program.get("be_seen", isSeen && !document.hidden);
    wake();
  }

  new ResizeObserver(() => {
    size = [stage.clientWidth, stage.clientHeight];
    wake();
  }).observe(stage);
  new IntersectionObserver((changes) => {
    const { intersectionRatio, intersectionRect } = changes[changes.length - 1];
    see(!isFramed || Math.max(intersectionRatio, intersectionRect.height / screen.height) >= SEEN_SHARE);
  }, { threshold: Array.from({ length: 11 }, (_, tenths) => tenths / 10) }).observe(stage);
  ["pointerup", "keydown", "click"].forEach((kind) => addEventListener(kind, () => see(true), { capture: true }));
  document.addEventListener("visibilitychange", () => see(isSeen));
  element("canvas").addEventListener("contextrestored", () => program.act("paint_afresh"));
  document.addEventListener("fullscreenchange", wake);
  program.addEventListener("input", wake);
  element("#player").addEventListener("click", drawFrame); // at once, so that the next key finds the menu that a button has opened
  see(isSeen);
  drawFrame();
}
