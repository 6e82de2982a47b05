// The browser shapes, orders, breaks and draws the program's text, and finds fonts for it.

/** @typedef {import("./program.js").Program} Program */

// In the order of the program's faces. Code falls back on the plain face, and that on the system's.
const FONTS = ["Inter-Medium.woff2", "Inter-SemiBold.woff2", "JetBrainsMono-Medium.woff2"];
const BOLD = 1;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]/;
const [NEVER, IF_NEEDED, ALLOWED] = [0, 1, 2]; // a Break

/** @param {(file: string, digest: (bytes: ArrayBuffer) => Promise<FontFace>) => Promise<FontFace>} loadFile */
export function loadFonts(loadFile) {
  return Promise.all(FONTS.map(async (file, face) =>
    document.fonts.add(await loadFile(file, (bytes) => new FontFace(`face${face}`, bytes, { weight: "1 1000" }).load()))));
}

/**
 * By its first letter or mark of direction, leaving out stretches that are isolated.
 * @param {string} text
 */
export function isRightToLeft(text) {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  let depth = 0;
  for (const character of text) {
    depth = Math.max(0, depth + Number(/[\u2066-\u2068]/.test(character)) - Number(character === "\u2069"));
    if (depth === 0 && /[\p{L}\u200e\u200f]/u.test(character)) return RIGHT_TO_LEFT.test(character);
  }
  return false;
}

/**
 * In a box of no width, the browser starts a new line wherever it may.
 * @param {string} text
 * @returns {number[]} a Break for each byte
 */
function findBreaks(text) {
  const box = document.body.appendChild(Object.assign(document.createElement("div"), { textContent: text }));
  box.style.cssText = "position: fixed; visibility: hidden; width: 0; white-space: pre-line; line-break: strict; font: 10px/40px face0";
  const range = document.createRange();
  let [unit, lineTop] = [0, -Infinity];
  const breaks = [...text].flatMap((character) => {
    range.setStart(box.childNodes[0], unit);
    range.setEnd(box.childNodes[0], (unit += character.length));
    const top = /\s/.test(character) ? lineTop : Math.max(lineTop, ...[...range.getClientRects()].map((place) => place.top));
    const kind = top > lineTop + 20 ? ALLOWED : /[\p{M}\p{Cf}\p{Emoji_Modifier}]/u.test(character) ? NEVER : IF_NEEDED;
    if (kind === ALLOWED) lineTop = top;
    return [...new TextEncoder().encode(character)].map((_, byte) => (byte ? NEVER : kind));
  });
  box.remove();
  return breaks;
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(pen: CanvasRenderingContext2D, text: string, size: number, face: number) => void} */
function takeUp(pen, text, size, face) {
  if (pen.canvas.lang !== document.documentElement.lang) pen.canvas.lang = document.documentElement.lang;
  pen.font = `${face === BOLD ? 600 : 400} ${size}px face${face}, face0, sans-serif`;
  pen.textRendering = "geometricPrecision";
  pen.textAlign = "left";
  pen.direction = isRightToLeft(text) ? "rtl" : "ltr";
}

// A browser that guards its user's privacy gives out noise in place of a canvas's pixels.
export function canReadCanvas() {
  const pen = penOf(document.createElement("canvas"));
  pen.fillRect(0, 0, 4, 4);
  return pen.getImageData(0, 0, 4, 4).data.every((value, index) => Math.abs(value - (index % 4 === 3 ? 255 : 0)) < 4);
}

/** @param {Program} program */
export function letteringServices(program) {
  const ruler = penOf(document.createElement("canvas"));
  let pen = ruler;

  /** @type {(pointer: number, count: number) => [number, number, number, number][]} */
  const rectsAt = (pointer, count) => Array.from({ length: count }, (_, index) => {
    const [sides, at] = [program.module.HEAP32, pointer / 4 + 4 * index];
    return [sides[at], sides[at + 1], sides[at + 2] - sides[at], sides[at + 3] - sides[at + 1]];
  });

  /** @param {[number, number, number, number][]} rects */
  function clipTo(rects) {
    pen.beginPath();
    rects.forEach((rect) => pen.rect(...rect));
    pen.clip("evenodd");
  }

  return {
    /** @type {(text: number, breaks: number) => void} */
    browser_find_breaks: (text, breaks) => program.module.HEAPU8.set(findBreaks(program.module.UTF8ToString(text)), breaks),
    /** @param {number} text */
    browser_is_right_to_left: (text) => isRightToLeft(program.module.UTF8ToString(text)),
    /** @type {(text: number, size: number, face: number) => number} */
    browser_text_width(pointer, size, face) {
      const text = program.module.UTF8ToString(pointer);
      takeUp(ruler, text, size, face);
      return Math.round(ruler.measureText(text).width);
    },
    /** @type {(...values: number[]) => void} */
    browser_put_pixels(name, bytes, width, height, regions, count) {
      const canvas = program.canvases[name];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      pen = penOf(canvas);
      pen.restore(); // from the last frame's clip
      const picture = new ImageData(new Uint8ClampedArray(program.module.HEAPU8.buffer, bytes, 4 * width * height), width);
      const rects = rectsAt(regions, count);
      rects.forEach((rect) => pen.putImageData(picture, 0, 0, ...rect));
      pen.save();
      clipTo(rects);
    },
    /** @type {(...values: number[]) => void} */
    browser_set_text(pointer, size, face, colour, left, baseline, scale, lean, covered, count) {
      const text = program.module.UTF8ToString(pointer);
      pen.save();
      if (count > 0) clipTo([[0, 0, pen.canvas.width, pen.canvas.height], ...rectsAt(covered, count)]);
      takeUp(pen, text, size, face);
      pen.fillStyle = `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;
      pen.globalAlpha = (colour >>> 24) / 255;
      pen.setTransform(scale, 0, -lean * scale, scale, left, baseline);
      pen.fillText(text, 0, 0);
      pen.restore();
    },
  };
}
