// Takes what a user opens, drops or pastes.
import { keepingCodeWhole, make, openDialog } from "./elements.js";
import { LARGEST_FILE, isMedium, isPage } from "./files.js";

/** @typedef {import("./page.js").App} App */

/** @typedef {{name: string, query: string, refusal: string}} Refused a list, the flags that it was tried with, and the reason */

/** @type {(app: App, name: string) => Promise<unknown>} */
async function openPage(app, name) {
  const { program, files } = app;
  const text = program.getText("page_text", name);
  if (text !== null && app.editor) return (await import("./editor.js")).editFile(app, name);
  if (text !== null) files.ownPages.set(name, text);
  await files.supply(name);
  program.act("open_page", name);
}

/**
 * A list that is refused comes back in the dialog, with the choices that may help.
 * @type {(app: App, name: string, query: string) => Promise<void>}
 */
async function openList(app, name, query) {
  await app.program.pageOnceReady();
  const refusal = app.program.getText("open_list", name, query);
  app.program.dispatchEvent(new Event("input"));
  if (refusal !== null) askWhatToOpen(app, { name, query, refusal });
}

/**
 * A page may come with its pictures, voices and lists.
 * @type {(app: App, given: File[], query?: string) => Promise<void>}
 */
async function openFiles(app, given, query = "") {
  const { program, program: { say } } = app;
  const pages = given.filter(({ name }) => isPage(name));
  const chief = pages.length > 0 ? pages : given.filter(({ name }) => !isMedium(name));
  const large = given.find(({ size }) => size > LARGEST_FILE * 1e6);
  if (large) return program.complain(say("{file} is over {size} MB, which is the limit here.", { file: large.name, size: LARGEST_FILE }));
  if (chief.length > 1) return program.complain(say("Open one game, list or page at a time."));
  for (const file of given) {
    if (await app.files.take(file).then(() => false, () => true)) return program.complain(say("{file} cannot be read.", { file: file.name }));
  }
  if (pages.length > 0) await openPage(app, pages[0].name);
  else if (chief.length > 0) await openList(app, chief[0].name, query);
  else if (app.editor) app.editor.addMedia(given.map(({ name }) => name));
  else program.complain(say("Open pictures and voices together with their page."));
}

/**
 * Each is named as its flag is, since that is how a refusal speaks of it.
 * @type {(app: App, query: string) => {element: HTMLDetailsElement, query: () => string}}
 */
function makeListChoices({ program: { say } }, query) {
  const chosen = new URLSearchParams(query);
  const fields = [
    ["discs", say("Discs")], ["needles", say("Needles")], ["labels", say("The needles’ names, from the left"), "source,spare,target"],
    ["pattern", say("What a move looks like"), "{disc}: {from} > {to}"], ["fields", say("What its values mean"), "disc,from,to"],
    ["last", say("Of several lists, take the last")],
  ].map(([name, words, placeholder = ""]) => {
    const input = name === "last" ? make("input", { name, type: "checkbox", checked: chosen.has(name) })
      : make("input", { name, type: "text", dir: "ltr", value: chosen.get(name) ?? "", placeholder, autocapitalize: "off", spellcheck: false });
    input.inputMode = placeholder ? "" : "numeric";
    const caption = make("span", {}, `${words} `, make("code", { dir: "ltr" }, `--${name}`));
    return { input, label: name === "last" ? make("label", { className: "tick" }, input, caption) : make("label", {}, caption, input) };
  });
  /** @param {HTMLInputElement} input */
  const flagOf = ({ name, type, checked, value }) =>
    (type === "checkbox" ? checked && name : value.trim() && `${name}=${encodeURIComponent(value.trim())}`);
  return {
    element: make("details", {}, make("summary", {}, say("How to read the list")), make("div", {}, ...fields.map(({ label }) => label))),
    query: () => fields.map(({ input }) => flagOf(input)).filter(Boolean).join("&"),
  };
}

/** @type {(app: App, refused?: Refused) => void} */
export function askWhatToOpen(app, refused) {
  const { program, program: { say } } = app;
  const chooser = make("input", { type: "file", multiple: true });
  const box = make("textarea", { rows: 4, required: !refused, spellcheck: false, autocapitalize: "off", dir: "ltr", placeholder: "A C\nA B\nC B" });
  box.value = (refused && program.getText("page_text", refused.name)) ?? ""; // a list that is too long to show is tried again as it is
  const choices = makeListChoices(app, refused?.query ?? "");
  choices.element.open = Boolean(refused);
  const submit = () => (refused && !box.value ? openList(app, refused.name, choices.query())
    : openFiles(app, [new File([box.value], refused?.name ?? say("the pasted list"))], choices.query()));
  const dialog = openDialog(program, say("Open"), [
    ...(refused ? [make("p", { className: "warning", role: "alert" }, ...keepingCodeWhole(refused.refusal))] : []),
    make("label", { hidden: Boolean(refused) }, say("A saved game, a list of moves, or a page of Markdown with its pictures and voices"), chooser),
    make("label", {}, refused ? make("bdi", {}, refused.name) : say("Or paste a list of moves or a saved game"), box),
    choices.element,
    make("button", { className: "main" }, say("Open")),
  ], () => (dialog.close(), submit()));
  chooser.addEventListener("change", () => (dialog.close(), openFiles(app, [...(chooser.files ?? [])], choices.query())));
}

/**
 * Browsers give every pasted picture the same name.
 * @type {(app: App, file: File) => File}
 */
function withFreeName({ files }, file) {
  let { name } = file;
  for (let number = 2; isMedium(name) && files.given.has(name); number++) name = file.name.replace(/(?=\.\w+$)/, `-${number}`);
  return new File([file], name);
}

/** @param {App} app */
export function listenToFiles(app) {
  /** @type {(event: Event, given: DataTransfer | null) => void} */
  function take(event, given) {
    const isForField = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
    const text = given?.getData("text/plain");
    if (!given || (given.files.length === 0 && !text) || (isForField && (text || given.files.length === 0))) return;
    event.preventDefault();
    if (document.querySelector("dialog progress:not([hidden])")) return; // a video is being made
    document.querySelector("dialog")?.close();
    if (given.files.length > 0) openFiles(app, [...given.files].map((file) => (event.type === "paste" ? withFreeName(app, file) : file)));
    else openFiles(app, [new File([String(text)], app.program.say("the pasted list"))]);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
