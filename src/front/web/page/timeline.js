// The slider that lies over the picture's timeline.
import { isFramed } from "./address.js";
import { element, setAttributes } from "./elements.js";

const LEAST_SLIDE = 2; // pixels that it moves at a time, while all just plays on
const SIDEWAYS = 12; // pixels, after which a finger is known to be sliding

export class Timeline {
  slider = /** @type {HTMLInputElement} */ (element("#timeline"));
  #share = -1;
  #width = 0;
  /** @type {"loose" | "held" | "doubtful" | "scrolling"} in a course page, a finger may be on its way to scroll */
  #grip = "loose";
  #program;

  /** @param {import("./program.js").Program} program */
  constructor(program) {
    this.#program = program;
    const { slider } = this;
    let landedAt = 0;
    slider.onpointerdown = ({ pointerType, clientX }) => {
      [this.#grip, landedAt] = [isFramed && pointerType === "touch" ? "doubtful" : "held", clientX];
    };
    slider.onpointermove = ({ clientX }) => {
      if (this.#grip === "doubtful" && Math.abs(clientX - landedAt) > SIDEWAYS) this.#grip = "held";
    };
    slider.onpointercancel = () => (this.#grip = this.#grip === "doubtful" ? "scrolling" : this.#grip);
    slider.oninput = () => {
      if (this.#grip === "held" || this.#grip === "loose") program.act("seek", slider.valueAsNumber);
      if (this.#grip === "loose") program.act("end_seeking");
    };
    slider.onchange = () => this.#grip === "held" && this.#letGo();
    ["pointerup", "touchend", "touchcancel"].forEach((kind) => addEventListener(kind, () => this.#grip !== "loose" && this.#letGo()));
  }

  #letGo() {
    if (this.#grip === "doubtful" && this.slider.valueAsNumber !== this.#share) this.#program.act("seek", this.slider.valueAsNumber);
    [this.#grip, this.#share] = ["loose", -1];
    this.#program.act("end_seeking");
  }

  /** @param {import("./hanoi.js").Rect} track */
  place([left, top, width, height]) {
    this.#width = width;
    setAttributes(this.slider, { hidden: width === 0, "aria-label": this.#program.say("Timeline") });
    Object.assign(this.slider.style, { left: `${left}px`, top: `${top + height / 2}px` }).setProperty("--width", `${width}px`);
  }

  /** @param {boolean} isPlayingOn */
  follow(isPlayingOn) {
    const share = this.#program.get("progress");
    if (this.#grip === "doubtful" || Math.abs(share - this.#share) * this.#width <= (isPlayingOn ? LEAST_SLIDE : 0)) return;
    this.slider.style.setProperty("--share", (this.slider.value = String((this.#share = share))));
  }
}
