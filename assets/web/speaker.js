// Plays the samples that the program mixes.

const SAMPLE_RATE = 48000;
const BLOCK = 1024; // samples
const LEAD = 0.09; // seconds that are queued ahead, to outlast a slow frame

/**
 * @param {import("./hanoi.js").Program} program
 * @param {number} web
 */
export function makeSpeaker(program, web) {
  /** @type {AudioContext | null} */
  let context = null;
  let queuedUntil = 0; // samples

  // A browser allows sound only after a click or a key.
  function start() {
    if (!context && program._web_has_sound(web)) context = new AudioContext({ sampleRate: SAMPLE_RATE });
    if (context) context.resume();
  }

  /** @type {(context: AudioContext, samples: number) => void} */
  function queue(context, samples) {
    const buffer = context.createBuffer(1, BLOCK, SAMPLE_RATE);
    buffer.getChannelData(0).set(Float32Array.from(program.HEAP16.subarray(samples / 2, samples / 2 + BLOCK), (value) => value / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(queuedUntil / SAMPLE_RATE);
    queuedUntil += BLOCK;
  }

  // Says whether a note is sounding. Notes that nobody can hear yet are let die away.
  function feed() {
    if (!context || context.state !== "running") return program._web_make_sound(web, 8 * BLOCK) !== 0;
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    if (queuedUntil < now) queuedUntil = now + BLOCK;
    while (queuedUntil < now + LEAD * SAMPLE_RATE) {
      const samples = program._web_make_sound(web, BLOCK);
      if (!samples) return false;
      queue(context, samples);
    }
    return true;
  }

  addEventListener("pointerup", start);
  addEventListener("keyup", start);
  document.addEventListener("visibilitychange", () => context && (document.hidden ? context.suspend() : context.resume()));
  return { feed };
}
