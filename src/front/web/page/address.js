// Keeps the address true to the view, and lets a reload go on from just where the page was.
import { hasCompression, readLink, writeLink } from "./link.js";
import { recall, remember } from "./storage.js";

/** @typedef {import("./link.js").Link & {game?: string | null, draft?: string, address?: string, isRecalled?: boolean}} Visit */

const INTERVAL = 500; // milliseconds; Safari throws after 100 changes in 30 s

export const isFramed = window !== top;

export class Address {
  // A tab has one memory, since its address may change even while a reload is under way. But a course page may have several frames,
  // and each starts again from the link that it was given.
  #key = isFramed ? location.href : location.pathname;
  #isDue = false;
  /** @type {string | null} the view that the address stands for; null for whatever comes next */
  #written = "";
  #isOld = false;
  #href = location.href; // as this page has left it
  /** @type {string | null} the lesson or page that the address names; null before the first view */
  #named = null;

  /** @returns {Promise<Visit>} */
  async read() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const visit = /** @type {Visit | null} */ (recall(this.#key));
    const isReturn = isFramed || arrival?.type === "reload" || (arrival?.type === "back_forward" && visit?.address === location.href);
    return visit && isReturn ? { ...visit, isRecalled: true } : readLink(location);
  }

  // A link that could not be opened whole stays until the view changes, so that nothing of it is lost.
  keepOld() {
    this.#written = null;
    this.#isOld = true;
  }

  /**
   * Returns a function to call after each frame.
   * @param {() => Visit | null} describe
   */
  follow(describe) {
    const listening = new AbortController();
    const first = describe();
    this.#named = first && pageOf(first);
    const leave = () => this.#remember(describe());
    addEventListener("pagehide", leave, listening);
    document.addEventListener("visibilitychange", () => document.hidden && leave(), listening);
    // Neither a link that differs only after its #, nor a step through this page's own history, loads anything by itself.
    addEventListener("popstate", () => {
      if (location.href === this.#href) return; // some browsers send it as a page loads
      listening.abort();
      this.#remember(null);
      location.reload();
    });
    return () => {
      if (!this.#isDue) setTimeout(() => this.#write(describe()).finally(() => (this.#isDue = false)), INTERVAL);
      this.#isDue = true;
    };
  }

  /**
   * But for a game, a frame starts afresh, and a link that could not be opened whole is tried again.
   * @param {Visit | null} visit
   */
  #remember(visit) {
    const startsAfresh = isFramed || (this.#isOld && visit !== null && viewOf(visit) === (this.#written ?? viewOf(visit)));
    remember(this.#key, visit && (visit.game || !startsAfresh) ? { ...visit, address: location.href } : null);
  }

  /** @param {Visit | null} visit */
  async #write(visit) {
    if (!visit || (visit.page !== null && !hasCompression())) return;
    const isElsewhere = pageOf(visit) !== (this.#named ??= pageOf(visit));
    if (viewOf(visit) === (this.#written ??= viewOf(visit))) return;
    const address = await writeLink(visit);
    if (location.href !== this.#href) return; // another is being loaded
    this.#named = pageOf(visit);
    this.#written = viewOf(visit);
    this.#isOld = false;
    // Back then returns from a lesson. A frame's history is its course page's, and is left alone.
    if (isElsewhere && !isFramed) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
    this.#href = location.href;
  }
}

/** @type {(visit: Visit) => string} */
const viewOf = ({ query, edits, page }) => [query, edits, page].join("\n");

/** @type {(visit: Visit) => string} */
const pageOf = ({ query, edits, page }) => (edits || page !== null ? "its own" : new URLSearchParams(query).get("show") ?? "");
