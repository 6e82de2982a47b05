// Starts the page, and says in plain words if it cannot. It imports nothing that could be missing, and is no module, since a
// sandbox or a file on disk may load none.

const waiting = /** @type {HTMLElement} */ (document.querySelector("#waiting"));

/**
 * The program has the translations, so the build puts these few into the page itself.
 * @param {string} message
 * @returns {string}
 */
function say(message) {
  /** @type {Record<string, Record<string, string>>} */
  const words = JSON.parse(document.querySelector("#first-words")?.textContent ?? "{}");
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages].map((code) => code.slice(0, 2));
  return words[wanted.find((code) => code === "en" || code in words) ?? ""]?.[message] || message;
}

/** @type {(tag: string, text: string, more?: object) => HTMLElement} */
const make = (tag, text, more) => Object.assign(document.createElement(tag), { textContent: text, dir: "auto" }, more);

// A plain link to this page would leave out what follows the #.
const again = make("a", say("Try again"), { href: "", onclick: () => (location.reload(), false) });

/** @param {...string} lines */
function giveUp(...lines) {
  document.querySelectorAll("main > :not(h1), dialog").forEach((part) => part.remove());
  waiting.replaceChildren(...lines.map((line) => make("p", line)), again, make("a", say("Open the usual puzzle"), { href: "?" }));
  document.querySelector("main")?.append(Object.assign(waiting, { role: "alert", hidden: false }));
}

/** @param {unknown} error */
function stopIfFatal(error) {
  const isFatal = error instanceof WebAssembly.RuntimeError || Object(error).name === "ExitStatus";
  if (isFatal) giveUp(say("The page has stopped, perhaps for lack of memory."));
}

waiting.querySelector("p")?.replaceChildren(say("Loading…"));
waiting.querySelector("a")?.replaceWith(again);
addEventListener("error", (event) => stopIfFatal(event.error));
addEventListener("unhandledrejection", (event) => stopIfFatal(event.reason));

// The least module that has a vector: (module (func (local v128))).
const WITH_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

// The names of what the page needs, and this browser lacks.
function lacks() {
  const needs = {
    "WebAssembly SIMD": "WebAssembly" in window && WebAssembly.validate(new Uint8Array(WITH_VECTORS)),
    "CSS color-mix()": CSS.supports("color", "color-mix(in srgb, red, red)"),
    "CSS :has()": CSS.supports("selector(:has(a))"),
  };
  return Object.entries(needs).filter(([, isThere]) => !isThere).map(([name]) => name).join(", ");
}

async function start() {
  if (location.protocol === "file:") return giveUp(say("The page must come from a web server, and not from a file."));
  if (origin === "null") return giveUp(say("This frame is in a sandbox, which must allow these:"), "allow-scripts allow-same-origin allow-forms");
  if (lacks()) return giveUp(say("The page needs Chrome 111, Firefox 121, Safari 16.4 or later. This browser lacks:"), lacks());
  const isStyled = () => getComputedStyle(document.body).overflow === "hidden";
  // WebKit may run a script before the style sheet has come.
  if (!isStyled() && document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  if (!isStyled()) throw new Error("", { cause: "style.css" });
  await (await import("./page.js")).start();
}

start().catch((error) => {
  const file = error instanceof Error && typeof error.cause === "string" ? error.cause : "";
  giveUp(say("The page could not start. One of its files is missing or damaged, or this browser is too old."), file);
  console.error(error);
});
