// What only the page can do, by the names that src/front/web/web.c asks for.
import { download } from "./elements.js";
import { canReadCanvas } from "./lettering.js";
import { askWhatToOpen } from "./opening.js";
import { copyCommand, share } from "./sharing.js";
import { keepSetting } from "./storage.js";

/** @typedef {import("./page.js").App} App */

/**
 * Code that few need is loaded only when it is asked for.
 * @template T
 * @param {App} app
 * @param {Promise<T>} loading
 * @param {(code: T) => unknown} use
 */
export function withCode({ program }, loading, use) {
  return loading.then(use, () => program.complain(program.say("That part of the page could not be loaded. Reload the page, and try again.")));
}

/** @type {(app: App) => boolean} */
function maySavePictures({ program, program: { say } }) {
  const may = canReadCanvas();
  if (!may) program.complain(say("A privacy setting of this browser would scramble the picture. Let this site read its canvas, and try again."));
  return may;
}

/** @type {(app: App) => Record<string, (text: string) => unknown>} */
export const wishesOf = (app) => ({
  fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {}),
  still: () => maySavePictures(app) && app.program.canvases[0].toBlob((picture) => download(picture, "hanoi.png")),
  game: (text) => download(new Blob([text], { type: "text/plain" }), "hanoi-game.txt"),
  command: (text) => copyCommand(app, text),
  video: (kind) => maySavePictures(app) && withCode(app, import("./film_dialog.js"), (code) => code.askForFilm(app, kind === "show")),
  // A dialog waits for its menu to close, so that it gives the focus back to that menu's button.
  open: () => app.controls.addEventListener("change", () => askWhatToOpen(app), { once: true }),
  share: () => app.controls.addEventListener("change", () => share(app), { once: true }),
  editor: () => withCode(app, import("./editor.js"), (code) => code.editPageThatIsOn(app)),
  "new lesson": () => withCode(app, import("./editor.js"), (code) => code.writeLesson(app)),
  drafts: () => withCode(app, import("./editor.js"), (code) => code.chooseDraft(app)),
  language: (code) => document.documentElement.lang !== code && (document.documentElement.lang = code),
  "chosen language": (code) => keepSetting("language", code),
  "chosen theme": (name) => keepSetting("theme", name),
  "chosen sound": (on) => keepSetting("sound", on),
  "old address": () => app.address.keepOld(),
});
