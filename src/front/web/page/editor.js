// A draft's Markdown beside its picture.
import { Draft, listDrafts, nameOf, versionsOf } from "./drafts.js";
import { savingInWords, showDrafts } from "./drafts_dialog.js";
import { directionOf, download, element, ignoreSecondClicks, keepingCodeWhole, make, setText } from "./elements.js";
import { folderOf, ownPageIn } from "./files.js";
import { share } from "./sharing.js";
import { TextField } from "./text_field.js";

/** @typedef {import("./page.js").App} App */

const PAUSE = 350; // milliseconds without typing, after which the picture follows

/** @type {(app: App, command: string) => string} */
const sceneOf = ({ program: { say } }, command) =>
  `## ${say("A new scene")}\n\n    ${command.replaceAll("\n", "\n    ")}\n\n${say("Write its caption here.")}\n`;

/** @param {App} app */
function newDraft(app) {
  const { program, controls } = app;
  const view = program.getText("scene_command");
  const command = view?.includes("--") ? view : "hanoi --discs 3"; // with a flag, to show where those go
  return new Draft({ text: `---\nlang: ${controls.shown.language}\n---\n\n# ${program.say("My lesson")}\n\n${sceneOf(app, command)}` });
}

export class Editor {
  draft = new Draft({ text: "" });
  #former = this.draft; // the one that was last cleared away, to which Ctrl+Z may return
  #app;
  #field = new TextField();
  #name = make("bdi");
  #keeping = make("p", { id: "keeping", role: "status" });
  #header = make("header");
  #tools = make("div", { className: "tools" });
  #mistakes = make("div", { id: "mistakes", ariaLive: "polite" });
  #section = make("section", { id: "editor" }, this.#header, this.#tools, this.#field.element, this.#mistakes);
  #listening = new AbortController();
  #seen = { language: "", readings: -1, scene: -1 };
  /** @type {number | null} to go to, once a text that was taken is on */
  #firstScene = 0;
  /** @type {string | null} the view's command as it was before the writer first touched the picture, in this scene */
  #untouchedView = null;
  #timer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const [field, until] = [this.#field.element, { signal: this.#listening.signal, capture: true }];
    let replacesAll = false;
    field.addEventListener("beforeinput", () => (replacesAll = this.#field.isAllSelected));
    field.oninput = () => this.#change(replacesAll || !this.text);
    field.onkeyup = field.onclick = () => this.#followCaret();
    const noteView = () => (this.#untouchedView ??= app.program.getText("scene_command"));
    ["pointerdown", "keydown", "wheel"].forEach((kind) => element("#player").addEventListener(kind, noteView, { ...until, passive: true }));
    addEventListener("beforeunload", (event) => this.draft.isAtRisk && event.preventDefault(), until);
    app.controls.addEventListener("change", () => this.#catchUp(), until);
    ignoreSecondClicks(this.#section);
    element("main").append(this.#section);
    app.program.act("tell_of_editor", true);
    this.#label();
  }

  get text() {
    return this.#field.text;
  }

  // Of its page, in the program's file system.
  get path() {
    return ownPageIn(this.draft.last.folder);
  }

  /**
   * @param {Draft} draft
   * @param {{text?: string, scene?: number}} start
   */
  async take(draft, { text = draft.last.text, scene = 0 } = {}) {
    if (!(await this.#mayLetGo())) return this.#show();
    if (draft.isStored) this.#app.files.given = new Map(await draft.readFiles());
    [this.#field.element.value, this.#firstScene, this.#untouchedView] = [text, scene, null];
    this.#field.scrollTo(0);
    this.#hold(draft);
    if (text !== draft.last.text) draft.keep(text);
    await this.#show();
  }

  /** @param {string} draft that has been deleted */
  async letGoOf(draft) {
    this.#former = new Draft({ text: "" });
    if (draft !== this.draft.last.draft) return;
    this.draft = this.#former;
    await this.take(newDraft(this.#app));
  }

  /** @param {string[]} names of pictures and voices that were just opened */
  addMedia(names) {
    const named = this.#app.files.givenFor(this.path);
    const fresh = names.filter((name) => !named.has(name)).map((name) => encodeURIComponent(name).replaceAll("(", "%28").replaceAll(")", "%29"));
    if (fresh.length > 0) this.#field.insert(this.#field.element.selectionEnd, fresh.map((link) => `![](${link})`).join(" "));
    else this.#show();
  }

  // Has the program read what was typed, without waiting for a pause.
  async flush() {
    if (this.#timer) await this.#show();
  }

  // The viewer may have closed the lesson, to set up a puzzle for it.
  async bringOn() {
    if (this.#timer || !this.#app.program.page().name) await this.#show();
  }

  /** @param {Draft} draft */
  #hold(draft) {
    this.draft = draft;
    draft.addEventListener("change", this.#tellOfKeeping);
    this.#tellOfKeeping();
  }

  /** @param {boolean} startsAfresh so the old text stays in the list, as a draft of its own */
  #change(startsAfresh) {
    const { text, draft } = this;
    if (text && text === this.#former.last.text) this.#hold(this.#former);
    else if (startsAfresh && draft.last.text) this.#hold(new Draft({ text: "", folder: (this.#former = draft).last.folder }));
    if (text) this.draft.keep(text);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), PAUSE);
  }

  async #show() {
    const { program, files } = this.#app;
    const { draft, path } = this;
    clearTimeout(this.#timer);
    this.#timer = 0;
    await files.addOwnPage(path, this.text);
    if (draft !== this.draft || this.#listening.signal.aborted) return;
    draft.keepFiles(files.givenFor(path));
    this.#tellOfKeeping();
    program.act("open_page", path);
  }

  #tellOfKeeping = () => {
    const { say } = this.#app.program;
    const { last, isStored, hasLostText, hasLostFiles } = this.draft;
    const words = hasLostText ? say("This text is not being kept: the browser’s storage is full or forbidden.")
      : hasLostFiles ? say("Its pictures and voices are not being kept: the browser’s storage is full.")
      : isStored ? say("Kept in this browser.") : say("It is kept once you change it.");
    setText(this.#name, nameOf(last.text));
    setText(this.#keeping, isStored ? `${words} ${savingInWords(this.#app, last)}` : words);
    this.#keeping.className = hasLostText || hasLostFiles ? "warning" : "";
  };

  #save() {
    download(new Blob([this.text], { type: "text/markdown" }), `${nameOf(this.text) || "lesson"}.md`);
    this.draft.noteSaving();
  }

  get #hasSetUpView() {
    return this.#untouchedView !== null && this.#untouchedView !== this.#app.program.getText("scene_command");
  }

  // The new scene follows the one that has the caret.
  #addView() {
    const { program, program: { say } } = this.#app;
    const command = program.getText("scene_command");
    if (command === null) return program.complain(say("Go to a scene with a puzzle, change it as you like, and then add it."));
    const { name, isRefused, scenes } = program.page();
    const later = name === this.path && !isRefused ? scenes.filter(({ line }) => line > this.#field.caretLine) : [];
    const at = later.map(({ line }) => this.#field.startOf(line)).find((start) => this.text[start] === "#") ?? this.text.length;
    const gap = this.text.slice(0, at).endsWith("\n\n") ? "" : this.text.slice(0, at).endsWith("\n") ? "\n" : "\n\n";
    this.#untouchedView = null;
    this.#field.insert(at, `${gap}${sceneOf(this.#app, command)}\n`);
    const title = at + gap.length + "## ".length;
    this.#field.select(title, title + say("A new scene").length);
  }

  // From 0, or null while the page that is on is not of this text.
  get #sceneAtCaret() {
    const { name, isRefused, scenes } = this.#app.program.page();
    const line = this.#field.caretLine;
    return this.#timer || name !== this.path || isRefused ? null : Math.max(0, scenes.findLastIndex((scene) => scene.line <= line));
  }

  // A view that the writer has set up stays, so that a click can say where to add it.
  #followCaret() {
    const scene = this.#sceneAtCaret;
    if (scene !== null && !this.#hasSetUpView) this.#app.program.act("go_to_scene", scene);
  }

  /** @param {number} scene that the viewer has gone to */
  #followScene(scene) {
    const line = this.#app.program.page().scenes[scene]?.line;
    if (line && ![null, scene].includes(this.#sceneAtCaret)) this.#field.scrollTo(scene > 0 ? this.#field.startOf(line) : 0);
  }

  #catchUp() {
    const { language, readings, scene } = this.#app.controls.shown;
    const seen = this.#seen;
    this.#seen = { language, readings, scene };
    if (scene !== seen.scene || readings !== seen.readings) this.#untouchedView = null;
    if (language !== seen.language) this.#label();
    if (readings !== seen.readings) this.#meetPage();
    else if (scene !== seen.scene && document.activeElement !== this.#field.element) this.#followScene(scene);
  }

  // A lesson that is chosen from the menu comes into the editor too.
  #meetPage() {
    const { program } = this.#app;
    const { name, isRefused } = program.page();
    const [isOwn, firstScene] = [name === this.path || isRefused, this.#firstScene];
    this.#listMistakes();
    if (isOwn) this.#firstScene = null;
    if (isOwn && firstScene !== null) {
      program.act("go_to_scene", firstScene);
      this.#followScene(firstScene);
    } else if (isOwn && document.activeElement === this.#field.element) {
      this.#followCaret();
    } else if (!isOwn && name && firstScene === null) {
      this.take(draftOfPage(this.#app, name));
    }
  }

  #label() {
    const [app, { say }] = [this.#app, this.#app.program];
    /** @type {(label: string, onclick: () => unknown, className?: string) => HTMLElement} */
    const button = (label, onclick, className = "") => make("button", { onclick, className }, label);
    Object.assign(this.#section, { ariaLabel: say("Editor"), dir: directionOf(app.program) });
    this.#field.element.ariaLabel = say("The lesson, in Markdown");
    this.#header.replaceChildren(
      make("div", {}, make("h2", {}, this.#name), this.#keeping),
      button(say("Drafts"), () => chooseDraft(app)),
      button(say("Close"), () => this.#close()));
    this.#tools.replaceChildren(
      this.#makeStarts(),
      button(say("Add this view"), () => this.#addView()),
      button(say("Save"), () => this.#save()),
      button(say("Share…"), () => share(app), "main"));
    this.#tellOfKeeping();
    this.#listMistakes();
  }

  #makeStarts() {
    const [app, { say }] = [this.#app, this.#app.program];
    const lessons = Object.entries(app.program.page().lessons).map(([name, title]) => new Option(title, name));
    const starts = make("select", { ariaLabel: say("Start from…") },
      make("option", { disabled: true, selected: true }, say("Start from…")),
      new Option(say("A new page"), ""),
      make("optgroup", { label: say("Lessons") }, ...lessons));
    starts.onchange = () => {
      this.take(starts.value ? draftOfPage(app, starts.value) : newDraft(app));
      starts.selectedIndex = 0;
    };
    return starts;
  }

  #listMistakes() {
    const { name, mistakes, isRefused } = this.#app.program.page();
    const own = isRefused || name === this.path ? mistakes : [];
    this.#mistakes.className = isRefused ? "refused" : "";
    if (this.#mistakes.textContent === own.map(({ text }) => text).join("")) return;
    /** @param {number} line */
    const selectLine = (line) => this.#field.select(this.#field.startOf(line), this.#field.startOf(Math.max(1, line) + 1) - 1);
    const buttons = own.map(({ line, text }) => make("button", { onclick: () => selectLine(line) }, ...keepingCodeWhole(text)));
    this.#mistakes.replaceChildren(...buttons);
  }

  async #mayLetGo() {
    await this.draft.writing;
    return !this.draft.isAtRisk || confirm(this.#app.program.say("The browser could not keep this lesson. Leave it all the same?"));
  }

  async #close() {
    if (!(await this.#mayLetGo())) return;
    this.#listening.abort();
    this.#section.remove();
    this.#app.editor = null;
    this.#app.program.act("tell_of_editor", false);
    element("#stage").focus();
  }
}

/** @type {(app: App, name: string) => Draft} */
const draftOfPage = ({ program }, name) => new Draft({ text: program.getText("page_text", name) ?? "", folder: folderOf(name) });

/** @type {(app: App) => Editor} */
const editorOf = (app) => (app.editor ??= new Editor(app));

/** @param {App} app */
export async function writeLesson(app) {
  await editorOf(app).take(newDraft(app));
  element("#editor textarea").focus();
}

/** @param {App} app */
export function chooseDraft(app) {
  return showDrafts(app, (last, text) => editorOf(app).take(new Draft(last), { text }));
}

/**
 * A text that is a draft's last goes on as that draft.
 * @type {(app: App, fresh: Draft, scene?: number) => Promise<void>}
 */
async function edit(app, fresh, scene = 0) {
  const same = (await listDrafts()).find(({ text }) => text === fresh.last.text);
  await editorOf(app).take(same ? new Draft(same) : fresh, { scene });
}

/** @param {App} app */
export async function editPageThatIsOn(app) {
  if (!app.editor) await edit(app, draftOfPage(app, app.program.page().name), app.controls.shown.scene);
  element("#editor textarea").focus();
}

/**
 * Its files were opened with it, and so are not those of any draft.
 * @type {(app: App, name: string) => Promise<void>}
 */
export const editFile = (app, name) => editorOf(app).take(draftOfPage(app, name));

/**
 * After a reload the visit has the newest text, which storage may lack.
 * @type {(app: App, visit: import("./address.js").Visit) => Promise<void>}
 */
export async function editVisit(app, { query, page, folder, draft }) {
  const flags = new URLSearchParams(query);
  const [named, scene] = [flags.get("show"), Math.max(0, Number(flags.get("scene")) - 1) || 0];
  if (page !== null && draft) {
    const [last = { draft, text: "", folder }] = await versionsOf(draft);
    return editorOf(app).take(new Draft(last), { text: page, scene });
  }
  const fresh = page !== null ? new Draft({ text: page, folder }) : named && draftOfPage(app, named);
  return fresh && fresh.last.text ? edit(app, fresh, scene) : editorOf(app).take(newDraft(app));
}
