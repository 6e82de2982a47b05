// Has the program make a film, a step at a time.

/** @typedef {import("./program.js").Program} Program */
/** @typedef {{isWholeShow: boolean, sound: number, width: number, height: number}} Order */

export const [WAITING, REFUSED, SOUND, FRAME] = [0, 1, 2, 3]; // a FilmStep of src/record/film.h
export const SURFACE_FILM = 1;
export const FPS = 60;

/** @type {<T>(program: Program, order: Order, use: (film: number) => Promise<T>) => Promise<T>} */
export function withFilm(program, { isWholeShow, sound, width, height }, use) {
  program.canvases[SURFACE_FILM] = document.createElement("canvas");
  const film = program.call("filming_open", program.web, isWholeShow, sound, width, height, FPS);
  return use(film).finally(() => program.call("filming_close", film));
}

/**
 * It throws an error whose message is for the user.
 * @type {(program: Program, film: number, signal: AbortSignal) => Promise<number>}
 */
export async function nextStep(program, film, signal) {
  for (;;) {
    signal.throwIfAborted();
    const step = program.call("filming_step", film);
    if (step === REFUSED) throw new Error(String(program.callForText("filming_problem", film)));
    if (step !== WAITING) return step;
    await new Promise((done) => setTimeout(done, 10));
  }
}

/** @type {(program: Program, order: Order, signal: AbortSignal) => Promise<{seconds: number, words: string}>} */
export const measureFilm = (program, order, signal) => withFilm(program, order, async (film) => {
  await nextStep(program, film, signal);
  return { seconds: program.call("filming_frames", film) / FPS, words: String(program.callForText("filming_length_in_words", film)) };
});
