// Gives a link or a command to the clipboard, or else shows it to be copied by hand.
import { keepingCodeWhole, make, openDialog, setAttributes } from "./elements.js";
import { LARGEST_PAGE, hasCompression, unchanged, without, writeLink } from "./link.js";

/** @typedef {import("./page.js").App} App */

const LONG_LINK = 8000; // characters
const SANDBOX = "allow-scripts allow-same-origin allow-forms allow-downloads allow-modals";

/** @type {(program: import("./program.js").Program) => string} */
export const lackOfCompression = ({ say }) =>
  say("This browser has no compression streams, which a lesson in a link needs. Use Chrome 111, Firefox 121, Safari 16.4 or later.");

/**
 * Its size is in attributes, since many course pages take styles out.
 * @type {(app: App, address: string) => string}
 */
function embedOf({ program }, address) {
  const frame = make("iframe", { src: address, title: program.say("Tower of Hanoi"), width: "100%", height: "600" });
  setAttributes(frame, { style: "border: 0; max-height: 90vh", allow: "fullscreen; clipboard-write" });
  return frame.outerHTML;
}

/**
 * There is no clipboard without https, and a course page may forbid it to its frames.
 * @type {(text: string) => Promise<boolean>}
 */
const copy = async (text) => navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false;

/**
 * @param {App} app
 * @param {string} title
 * @param {...Node} choices
 */
function showForCopying({ program, program: { say } }, title, ...choices) {
  const field = make("input", { type: "text", readOnly: true, dir: "ltr", ariaLabel: title, onfocus: () => field.select() });
  const status = make("p", { role: "status" });
  /** @param {boolean} isCopied */
  function tell(isCopied) {
    status.textContent = isCopied ? say("Copied.") : say("The browser did not let the page copy this. It is selected, so copy it yourself.");
    if (!isCopied) field.focus();
  }
  const fields = [...choices, field, make("button", { className: "main" }, say("Copy")), status];
  return { field, tell, status, dialog: openDialog(program, title, fields, () => copy(field.value).then(tell)) };
}

/** @type {(app: App, command: string) => Promise<void>} */
export async function copyCommand(app, command) {
  const { say } = app.program;
  if (await copy(command)) return void app.program.act("say", say("copied the command that shows this view"));
  const { field, tell } = showForCopying(app, say("Copy the command"));
  field.value = command;
  tell(false);
}

/** @type {(app: App, page: import("./hanoi.js").Page, address: string) => Promise<string[]>} */
async function warningsFor({ program: { say }, files }, page, address) {
  const behind = (page.name ? await files.staysBehind(page.name) : []).join(", ");
  return [
    address.includes("page=") && page.isRefused ? say("The page has a mistake, so the link will not open it until that is mended.") : "",
    behind ? say("Pictures, voices and other files cannot travel in a link. These stay behind: {files}", { files: behind }) : "",
    address.length > LONG_LINK ? say("This link is very long, and some mail and chat programs will cut it. Try it before you send it.") : "",
  ].filter(Boolean);
}

/**
 * A lesson that is being written is shared from its start, unless another scene is chosen.
 * @param {App} app
 */
export async function share(app) {
  const { program, program: { say } } = app;
  await app.editor?.bringOn();
  const link = app.describe();
  if (!link) return program.complain(say("A list that was opened or pasted is in no link. Send its file."));
  if (new Blob([link.page ?? ""]).size > LARGEST_PAGE) return program.complain(say("The page in the link is over 1 MB, which is the limit."));
  if (link.page !== null && !hasCompression()) return program.complain(lackOfCompression(program));
  const scenes = make("select");
  const kinds = make("select", {}, new Option(say("A link")), new Option(say("HTML for a course page")));
  const needs = say("It fits any width. If your course page gives frames a sandbox, that needs: {words}", { words: SANDBOX });
  const advice = make("p", {}, ...keepingCodeWhole(needs));
  const warnings = make("p", { className: "warning" });
  const choice = make("label", {}, say("Opens at scene"), scenes);
  const kind = make("label", {}, say("Share it as"), kinds);
  const { field, status, dialog } = showForCopying(app, say("Share a link"), choice, kind, advice, warnings);
  scenes.onchange = kinds.onchange = async () => {
    const scene = scenes.selectedIndex > 0 ? `scene=${scenes.selectedIndex + 1}` : "";
    const isThisView = !app.editor && scenes.selectedIndex === Number(new URLSearchParams(link.query).get("scene") ?? 1) - 1;
    const query = isThisView || scenes.length === 0 ? link.query : `${without(unchanged(link.query), "scene")}&${scene}`;
    advice.hidden = kinds.selectedIndex === 0;
    const address = await writeLink({ ...link, edits: false, query });
    field.value = advice.hidden ? address : embedOf(app, address);
    status.textContent = "";
    warnings.textContent = (await warningsFor(app, program.page(), address)).join("\n");
  };
  // The last edit may still be being read.
  let readings = -1;
  function listScenes() {
    if (readings === app.controls.shown.readings) return;
    readings = app.controls.shown.readings;
    const chosen = app.editor ? Math.max(0, scenes.selectedIndex) : app.controls.shown.scene;
    scenes.replaceChildren(...program.page().scenes.map(({ title }, index) => new Option(`${index + 1}. ${title}`)));
    scenes.selectedIndex = chosen;
    choice.hidden = scenes.length < 2;
    scenes.dispatchEvent(new Event("change"));
  }
  listScenes();
  app.controls.addEventListener("change", listScenes);
  dialog.onclose = () => app.controls.removeEventListener("change", listScenes);
}
