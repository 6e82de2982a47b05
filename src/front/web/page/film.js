// Encodes the program's frames and samples with WebCodecs, and has Mediabunny put them into a file.
import { FPS, FRAME, SOUND, SURFACE_FILM, nextStep, withFilm } from "./film_steps.js";
import * as media from "./mediabunny.js";
import { SAMPLE_RATE, samplesAt } from "./speaker.js";

/** @typedef {import("./program.js").Program} Program */
/** @typedef {import("./film_steps.js").Order} Order */

const TURN = 50; // milliseconds of work, after which the page gets a moment for itself
const QUALITY = new media.Quality("high");

// Mediabunny measures an encoder's delay by decoding a click, which crashes WebKitGTK 2.50. With no AudioDecoder it measures AAC in another
// way, and only complains of Opus, whose delay stands in the file.
Reflect.deleteProperty(window, "AudioDecoder");
media.Logging.level = media.LogLevel.Silent;

// The first that the browser can encode is used. Many players have no sound for an MP4 with Opus in it.
const KINDS = /** @type {const} */ ([
  [media.Mp4OutputFormat, "avc", "aac"],
  [media.WebMOutputFormat, "vp9", "opus"],
  [media.WebMOutputFormat, "vp8", "opus"],
]);

/** @type {(program: Program, order: Order, hasSound: boolean) => Promise<KINDS[number]>} */
async function chooseKind({ say }, { width, height }, hasSound) {
  for (const kind of KINDS) {
    const [, video, audio] = kind;
    // Sound is asked about first, and always, since WebKitGTK 2.50 crashes if its first question is about video.
    const hasAudio = await media.canEncodeAudio(audio, { numberOfChannels: 1, sampleRate: SAMPLE_RATE, quality: QUALITY });
    if ((hasAudio || !hasSound) && (await media.canEncodeVideo(video, { width, height, frameRate: FPS, quality: QUALITY }))) return kind;
  }
  throw new Error(say("This browser cannot encode such a video. Try another size or no notes, or use the desktop program."));
}

/**
 * A hidden tab's timers are slowed down, but not its messages.
 * @returns {Promise<unknown>}
 */
const breathe = () => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(port1.close());
  port2.postMessage(null);
});

/** @type {(program: Program, film: number, start: number) => media.AudioSample} */
function takeSamples(program, film, start) {
  const data = samplesAt(program, program.call("filming_samples", film), program.call("filming_sample_count", film));
  return new media.AudioSample({ data, format: "f32-planar", numberOfChannels: 1, sampleRate: SAMPLE_RATE, timestamp: start / SAMPLE_RATE });
}

/** @type {(program: Program, film: number, order: Order, signal: AbortSignal, tell: (share: number) => void) => Promise<File>} */
async function encode(program, film, order, signal, tell) {
  let step = await nextStep(program, film, signal);
  const [Format, videoCodec, audioCodec] = await chooseKind(program, order, step === SOUND);
  const output = new media.Output({ format: new Format(), target: new media.BufferTarget() });
  const video = new media.CanvasSource(program.canvases[SURFACE_FILM], { codec: videoCodec, quality: QUALITY });
  const audio = new media.AudioSampleSource({ codec: audioCodec, quality: QUALITY });
  output.addVideoTrack(video, { frameRate: FPS });
  if (step === SOUND) output.addAudioTrack(audio);
  try {
    await output.start();
    for (let [samples, frames, rested] = [0, 0, 0]; step === SOUND || step === FRAME; step = await nextStep(program, film, signal)) {
      const block = step === SOUND ? takeSamples(program, film, samples) : null;
      samples += block?.numberOfFrames ?? 0;
      await (block ? audio.add(block).finally(() => block.close()) : video.add(frames++ / FPS, 1 / FPS));
      if (performance.now() - rested < TURN) continue;
      tell(frames / program.call("filming_frames", film));
      rested = await breathe().then(() => performance.now());
    }
    await output.finalize();
  } finally {
    if (output.state === "started") await output.cancel();
  }
  return new File([output.target.buffer ?? ""], `hanoi${output.format.fileExtension}`, { type: output.format.mimeType });
}

/**
 * It throws an error whose message is for the user.
 * @type {(program: Program, order: Order, signal: AbortSignal, tell: (share: number) => void) => Promise<File>}
 */
export const makeFilm = (program, order, signal, tell) => withFilm(program, order, (film) => encode(program, film, order, signal, tell));
