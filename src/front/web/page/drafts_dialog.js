// Lists the drafts, and the versions of one, to be opened or deleted.
import { MOST_VERSIONS, deleteDraft, listDrafts, missingFrom, nameOf, versionsOf } from "./drafts.js";
import { make, openDialog } from "./elements.js";

/** @typedef {import("./page.js").App} App */
/** @typedef {import("./drafts.js").Version} Version */
/** @typedef {(version: Version, text: string) => unknown} Opener opens a draft, from its last version, with one of its texts */

const LONGEST_EXCERPT = 120;

/** @type {(time: number, timeStyle?: "short" | "medium") => string} */
const when = (time, timeStyle = "short") => new Date(time).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle });

/** @type {(app: App, version: Version) => string} */
export function savingInWords({ program: { say } }, { time, savedAt }) {
  if (!savedAt) return say("Never saved as a file.");
  return savedAt < time ? say("Changed since it was saved as a file on {date}.", { date: when(savedAt) })
    : say("Saved as a file on {date}.", { date: when(savedAt) });
}

/** @type {(heading: string, detail: string, onclick: () => unknown) => HTMLElement} */
const makeChoice = (heading, detail, onclick) =>
  make("button", { type: "button", className: "choice", onclick }, make("span", {}, make("bdi", {}, heading)), make("small", {}, detail));

/** @type {(app: App, last: Version, open: Opener) => Promise<void>} */
async function showVersions({ program, program: { say } }, last, open) {
  const versions = await versionsOf(last.draft);
  const rows = versions.map(({ time, text }, index) => {
    const [lost, added] = [index - 1, index + 1].map((other) => missingFrom(text, versions[other]?.text ?? text).trim());
    const heading = say("{date}, length {count}", { date: when(time, "medium"), count: text.length });
    const choice = makeChoice(heading, "", () => (dialog.close(), open(last, text)));
    choice.lastElementChild?.append(make("bdi", {}, (lost || added || nameOf(text)).slice(0, LONGEST_EXCERPT)));
    return make("li", {}, choice);
  });
  const advice = say("Choose a version to go on from it. The others stay, up to {most} of them.", { most: MOST_VERSIONS });
  const dialog = openDialog(program, nameOf(last.text), [make("p", {}, advice), make("ul", {}, ...rows)]);
}

/** @type {(app: App, open: Opener) => Promise<void>} */
export async function showDrafts(app, open) {
  const { program, program: { say } } = app;
  await app.editor?.draft.writing;

  /** @param {Version} last */
  function makeRow(last) {
    const name = nameOf(last.text);
    async function remove() {
      if (!confirm(say("Delete “{name}”, with all its versions and pictures?", { name }))) return;
      await deleteDraft(last.draft);
      await app.editor?.letGoOf(last.draft);
      (row.nextElementSibling ?? row.previousElementSibling ?? dialog).querySelector("button")?.focus({ preventScroll: true });
      row.remove();
    }
    /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
    const makeAction = (label, onclick) => make("button", { type: "button", ariaLabel: `${label}: ${name}`, onclick }, label);
    const row = make("li", {},
      makeChoice(name, `${when(last.time)} · ${savingInWords(app, last)}`, () => (dialog.close(), open(last, last.text))),
      makeAction(say("Versions"), () => (dialog.close(), showVersions(app, last, open))),
      makeAction(say("Delete"), remove));
    return row;
  }

  const drafts = await listDrafts();
  const advice = drafts.length > 0 ? say("They are only in this browser, which may clear them. Save what matters as a file.")
    : say("A lesson that you write is kept here.");
  const dialog = openDialog(program, say("Your drafts"), [make("p", {}, advice), make("ul", {}, ...drafts.map(makeRow))]);
}
