// Asks what video is wanted, and shows how far it has got.
import { download, make, openDialog } from "./elements.js";
import { measureFilm } from "./film_steps.js";
import { makeWakeLock } from "./wake_lock.js";

/** @typedef {import("./page.js").App} App */

const [UNCHOSEN, OFF, ON] = [0, 1, 2]; // a SoundChoice of src/script/choices.h
const SIZES = [[1920, 1080], [1280, 720], [1080, 1920], [1080, 1080]];
const LONG_FILM = 600; // seconds

/**
 * Empty if nothing stands in the way.
 * @type {(app: App) => Promise<string>}
 */
async function obstacleTo({ program, program: { say }, editor }) {
  if (!isSecureContext) return say("A browser makes videos only on a page whose address starts with https.");
  if (!("VideoEncoder" in window)) return say("This browser cannot make videos. A newer one can, and so can the desktop program.");
  await editor?.flush();
  const { isRefused, mistakes } = await program.pageOnceReady();
  return editor && isRefused ? `${say("The page has a mistake, so a video would be of an older text. Mend it first.")}\n${mistakes[0].text}` : "";
}

/** @type {(error: unknown) => string} */
const wordsOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * After so long a browser may not start a download by itself, so it returns a link too.
 * @type {(app: App, order: import("./film_steps.js").Order, signal: AbortSignal, progress: HTMLProgressElement) => Promise<Node>}
 */
async function makeAndSave({ program, program: { say } }, order, signal, progress) {
  const { makeFilm } = await import("./film.js").catch(() => {
    throw new Error(say("That part of the page could not be loaded. Reload the page, and try again."));
  });
  const file = await makeFilm(program, order, signal, (share) => (progress.value = share));
  download(file, file.name);
  const words = say("{file} is ready. If it has not been saved, save it from here.", { file: file.name });
  return make("a", { href: "#", onclick: () => (download(file, file.name), false) }, words);
}

/** @type {(app: App, isWholeShow: boolean) => Promise<void>} */
export async function askForFilm(app, isWholeShow) {
  const { program, program: { say }, controls } = app;
  const title = isWholeShow ? say("A video of the whole show") : say("A video of this puzzle");
  const obstacle = await obstacleTo(app);
  if (obstacle) return void openDialog(program, title, [make("p", {}, obstacle)]);
  const sizes = make("select", { onchange: measure }, ...SIZES.map((size) => new Option(`\u200e${size.join(" × ")}`)));
  const notes = make("input", { type: "checkbox", defaultChecked: isWholeShow ? controls.shown.showHasNotes : controls.shown.hasNotes });
  const progress = make("progress", { hidden: true, ariaLabel: title });
  const [length, status] = [make("p", { id: "length", ariaLive: "polite" }), make("p", { role: "status" })];
  const start = make("button", { className: "main" }, say("Make the video"));
  let work = new AbortController();
  const cancel = make("button", { type: "button", hidden: true, onclick: () => work.abort() }, say("Cancel"));
  const keepAwake = makeWakeLock();

  function order() {
    const [width, height] = SIZES[sizes.selectedIndex];
    const sound = notes.checked === notes.defaultChecked ? UNCHOSEN : notes.checked ? ON : OFF; // a page may have notes in only some scenes
    return { isWholeShow, sound, width, height };
  }

  // It cannot be started until its length has been told.
  async function measure() {
    work.abort();
    const { signal } = (work = new AbortController());
    start.disabled = true;
    try {
      const { seconds, words } = await measureFilm(program, order(), signal);
      const warning = seconds > LONG_FILM ? say("That is long. It may take longer still to make, and it must fit in the browser’s memory.") : "";
      length.textContent = `${say("Its length is {time}.", { time: words })} ${warning}`;
      length.className = warning && "warning";
      start.disabled = false;
    } catch (error) {
      if (!signal.aborted) Object.assign(length, { className: "warning", textContent: wordsOf(error) });
    }
  }

  /** @type {(isBusy: boolean, words: Node | string) => void} */
  function become(isBusy, words) {
    keepAwake(isBusy);
    sizes.disabled = notes.disabled = start.disabled = isBusy;
    progress.hidden = cancel.hidden = !isBusy;
    progress.removeAttribute("value");
    status.replaceChildren(words);
    (isBusy ? cancel : start).focus();
  }

  async function begin() {
    const { signal } = (work = new AbortController());
    become(true, "");
    const making = makeAndSave(app, order(), signal, progress);
    become(false, await making.catch((error) => (signal.aborted ? say("The video is cancelled.") : wordsOf(error))));
  }

  const choices = [make("label", {}, say("Size"), sizes), make("label", { className: "tick" }, notes, say("A note for each landing"))];
  openDialog(program, title, [...choices, length, start, progress, status, cancel], begin).onclose = () => work.abort();
  await measure();
}
