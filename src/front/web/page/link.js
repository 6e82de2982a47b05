// Reads and writes links. `#page=` is version 1 of a page inside a link; a later one must have another name.

/**
 * @typedef {object} Link
 * @property {string} query the flags, as the program reads them
 * @property {boolean} edits
 * @property {string | null} page Markdown that travels in the link
 * @property {string} folder on the server, in which that page's pictures lie; empty, or with a slash at its end
 * @property {"" | "damaged" | "too large" | "old browser"} [fault] why that was left out
 */

export const LARGEST_PAGE = 1000000; // bytes
const LONGEST_QUERY = 2000; // servers refuse long addresses, but never see what follows the #
const MOUTHFUL = 1024; // bytes; a browser inflates all that it is given at once, up to a thousandfold

export function hasCompression() {
  try {
    return [CompressionStream, DecompressionStream].every((Stream) => new Stream("deflate-raw"));
  } catch {
    return false;
  }
}

/** @type {(page: string) => Promise<string>} */
async function pack(page) {
  const packed = new Uint8Array(await new Response(new Blob([page]).stream().pipeThrough(new CompressionStream("deflate-raw"))).arrayBuffer());
  return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Null if it is too large. It throws if the data is damaged.
 * @type {(data: string) => Promise<string | null>}
 */
async function unpack(data) {
  const packed = Uint8Array.from(atob(decodeURIComponent(data).replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let fed = 0;
  const source = new ReadableStream({ pull: (to) => (fed < packed.length ? to.enqueue(packed.slice(fed, (fed += MOUTHFUL))) : to.close()) });
  const reader = source.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [page, size] = ["", 0];
  for (let part; (part = (await reader.read()).value); ) {
    if ((size += part.length) > LARGEST_PAGE) return reader.cancel().then(() => null);
    page += decoder.decode(part, { stream: true });
  }
  return page + decoder.decode();
}

/** @type {(parts: string[], name: string) => string[]} */
const named = (parts, name) => parts.filter((part) => part.split("=")[0] === name);

/** @type {(query: string, ...names: string[]) => string} */
export const without = (query, ...names) => query.split("&").filter((part) => part && !names.includes(part.split("=")[0])).join("&");

/**
 * Without the flags that say how its first scene has been changed.
 * @type {(query: string) => string}
 */
export const unchanged = (query) => query.replace(/(^|&)changed(&.*|$)/, "");

/**
 * A link that was copied from HTML has its & spelt out, and in a typed one the # of a colour starts the fragment.
 * @type {(text: string) => string}
 */
const asMeant = (text) => text.replace(/&(amp(;|%3B)|#0*38;|#x26;)+/gi, "&").replace(/([=,])#(?=[\da-f]{3,8}\b)/gi, "$1%23");

/**
 * Without the punctuation of a sentence that it ended, unless its last part is words that may have their own.
 * @type {(text: string) => string}
 */
const outOfSentence = (text) =>
  /(^|[&#])(title|caption|labels|pattern)=[^&#]*$/.test(text) ? text : text.replace(/([.,:!?)\]']|%22|%27|%E3%80%82|%EF%BC%89)+$/i, "");

/**
 * Whatever follows the # and is not the page counts as flags too, so it is used or reported.
 * @type {(address: URL | Location) => Promise<Link>}
 */
export async function readLink({ search, hash }) {
  const [before, ...after] = outOfSentence(asMeant(search.slice(1) + hash)).split("#");
  const fragment = after.join("&");
  const [data] = named(fragment.split("&"), "page");
  const asked = (data && new URLSearchParams(fragment).get("folder")) || "";
  const folder = asked.endsWith("/") && !/(^|\/)\.{0,2}\//.test(asked) ? asked : "";
  const flags = `${before}&${without(fragment, "page", ...(folder ? ["folder"] : []))}`;
  const link = { query: without(flags, "edit"), edits: named(flags.split("&"), "edit").length > 0, folder };
  try {
    const page = data ? await unpack(data.slice("page=".length)) : null;
    return { ...link, page, fault: data && page === null ? "too large" : "" };
  } catch {
    return { ...link, page: null, fault: hasCompression() ? "damaged" : "old browser" };
  }
}

/** @type {(link: Link) => Promise<string>} */
export async function writeLink({ query, edits, page, folder }) {
  const isLong = query.length > LONGEST_QUERY;
  const search = without(`${edits ? "edit" : ""}&${query}`, ...(isLong ? ["moves"] : []));
  const fragment = isLong ? named(query.split("&"), "moves") : [];
  if (page !== null && folder) fragment.push(`folder=${encodeURIComponent(folder)}`);
  if (page !== null) fragment.push(`page=${await pack(page)}`);
  return Object.assign(new URL(location.href), { search, hash: fragment.join("&") }).href;
}
