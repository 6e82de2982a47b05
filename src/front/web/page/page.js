// Puts the page together, and opens what its address asks for.
import { Address, isFramed } from "./address.js";
import { Controls } from "./controls.js";
import { element } from "./elements.js";
import { Files, folderOf, isPage, ownPageIn } from "./files.js";
import { runFrames } from "./frames.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { unchanged, without } from "./link.js";
import { listenToFiles } from "./opening.js";
import { Program } from "./program.js";
import { lackOfCompression } from "./sharing.js";
import { setting, storageEvents } from "./storage.js";
import { wishesOf, withCode } from "./wishes.js";

/** @typedef {import("./address.js").Visit} Visit */

export class App {
  program = new Program();
  files = new Files(this.program);
  address = new Address();
  controls = new Controls(this.program);
  /** @type {import("./editor.js").Editor | null} */
  editor = null;

  /**
   * Null for a view that no link can hold.
   * @returns {Visit | null}
   */
  describe() {
    const { program, editor } = this;
    const query = program.getText("link");
    const name = new URLSearchParams(query ?? "").get("show") ?? "";
    const page = this.files.ownPages.get(name) ?? null;
    const lastingFlags = without(unchanged(query ?? ""), "show");
    if (!editor) return query === null ? null : { query: page === null ? query : without(query, "show"), edits: false, page, folder: folderOf(name) };
    const { isStored, last: { draft, folder } } = editor.draft;
    return { query: name === editor.path ? lastingFlags : "", edits: true, page: editor.text, folder, draft: isStored ? draft : "" };
  }
}

/** @type {(app: App, visit: Visit) => Promise<void>} */
async function open({ program, files }, { query, page, folder = "", isRecalled }) {
  const named = new URLSearchParams(query).get("show") ?? "";
  if (page !== null) await files.addOwnPage(ownPageIn(folder), page);
  else if (isPage(named)) await files.fetchPage(named);
  const [language, theme, sound] = ["language", "theme", "sound"].map((name) => (isRecalled ? "" : setting(name)));
  const kept = [language && `lang=${encodeURIComponent(language)}`, theme && `theme=${encodeURIComponent(theme)}`, sound && "sound"];
  const flags = [...kept, page === null ? "" : `show=${encodeURIComponent(ownPageIn(folder))}`, query];
  const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  program.web = program.call("web_open", flags.join("&"), navigator.languages.join(), prefersStillness, Boolean(isRecalled));
}

/** @type {(app: App, visit: Visit) => void} */
function tellOfFaults({ program, program: { say }, address }, { fault }) {
  storageEvents.addEventListener("refused", () => queueMicrotask(() => {
    program.complain(say("This browser does not let the page keep anything more. Save your games and lessons as files."), "loss");
  }), { once: true });
  if (!fault) return;
  address.keepOld();
  const reasons = {
    "damaged": say("The page in the link is damaged. Perhaps the link was cut short."),
    "too large": say("The page in the link is over 1 MB, which is the limit."),
    "old browser": lackOfCompression(program),
  };
  program.complain(reasons[fault], "page");
}

export async function start() {
  const app = new App();
  const { program, address } = app;
  program.wishes = wishesOf(app);
  program.canvases.push(/** @type {HTMLCanvasElement} */ (element("canvas")));
  const [visit] = await Promise.all([address.read(), program.load()]);
  await open(app, visit);
  tellOfFaults(app, visit);
  document.body.classList.toggle("framed", isFramed);
  element("#waiting").hidden = true;
  element("#player").hidden = false;
  const followWithAddress = address.follow(() => {
    const now = app.describe();
    return now && { ...now, game: program.getText("game") };
  });
  runFrames(program, (isPlayingOn) => (app.controls.update(isPlayingOn), followWithAddress()));
  listenToPointer(program);
  listenToKeys(program);
  listenToFiles(app);
  if (!isFramed) element("#stage").focus(); // in a course page that would scroll the reader here
  if (visit.edits && !visit.fault) await withCode(app, import("./editor.js"), (code) => code.editVisit(app, visit));
}
