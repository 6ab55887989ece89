import { keysUnder, read, readObject, remove, swapInTab, write } from "./storage.js";

/**
 * Code that other code took the place of.
 *
 * @typedef {object} Kept
 * @property {string} language
 * @property {string} text
 * @property {number} at when it was last edited, by the server's clock
 * @property {string} label
 */

const maxKept = 30;
const otherTab = "From another tab";

export const randomID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * What one user has typed for one problem, kept in the browser: a draft for each language, and earlier code.
 * All tabs share the draft, so each sets aside what it is about to write over, or finds written over.
 */
export class Drafts {
  #user;
  #problem;
  #clockOffset;
  #page = randomID();
  #reloadedPage;
  #reloadedLanguage;
  /** @type {Map<string, string | null>} each language's draft as this page last read or wrote it */
  #seen = new Map();
  /** @type {Map<string, {text: string, at: number}>} what was typed on this page */
  #typed = new Map();

  /**
   * @param {string} user
   * @param {string} problem
   * @param {number} servedAt the server's time when it made the page
   */
  constructor(user, problem, servedAt) {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    this.#user = user;
    this.#problem = problem;
    this.#clockOffset = servedAt - (Date.now() - performance.now() + (load?.responseStart ?? 0));
    const before = swapInTab(this.#key("page"), this.#page);
    this.#reloadedPage = load?.type === "navigate" ? null : before;
    const language = swapInTab(this.#key("language"), "");
    this.#reloadedLanguage = this.#reloadedPage && language;
  }

  get language() {
    return this.#reloadedLanguage || (read(`gavel/${this.#user}/language`) ?? "");
  }

  set language(id) {
    write(`gavel/${this.#user}/language`, id);
    swapInTab(this.#key("language"), id);
  }

  /**
   * Returns the draft, which after a reload is this tab's own, whatever another has written since.
   *
   * @param {string} language
   */
  load(language) {
    const own = this.#typed.get(language) ?? readObject(this.#key("kept", `${this.#reloadedPage}/${language}`));
    if (typeof own.text === "string") this.save(language, own.text, own.at);
    const text = read(this.#key("draft", language));
    this.#seen.set(language, text);
    // The draft of the page before a reload stays this tab's own, so that the next reload finds it too.
    const { page, at } = readObject(this.#key("edited", language));
    if (text !== null && page === this.#reloadedPage) this.save(language, text, at);
    return text;
  }

  /**
   * @param {string} language
   * @returns {number} 0 if there is no draft, or it has no time
   */
  editedAt(language) {
    return readObject(this.#key("edited", language)).at ?? 0;
  }

  /**
   * @param {string} language
   * @param {string} text
   * @param {number} at
   * @returns {boolean} whether the browser kept it
   */
  save(language, text, at = Date.now() + this.#clockOffset) {
    const stored = read(this.#key("draft", language));
    if (stored !== null && stored !== text && stored !== this.#seen.get(language)) {
      const { page = randomID(), at = 0 } = readObject(this.#key("edited", language));
      this.#keep(`${page}/${language}`, { language, text: stored, at, label: otherTab });
    }
    this.#seen.set(language, text);
    this.#typed.set(language, { text, at });
    write(this.#key("edited", language), JSON.stringify({ page: this.#page, at }));
    const isKept = write(this.#key("draft", language), text);
    if (isKept) remove(this.#key("kept", `${this.#page}/${language}`));
    return isKept;
  }

  /** Sets aside what was typed here, if another tab has written over it. */
  keepOverwritten() {
    for (const [language, typed] of this.#typed) {
      const id = `${this.#page}/${language}`;
      const isSafe = typed.text === read(this.#key("draft", language)) || typed.text === readObject(this.#key("kept", id)).text;
      if (!isSafe) this.#keep(id, { language, ...typed, label: otherTab });
    }
  }

  /**
   * Sets code aside before other code takes its place.
   *
   * @param {string} language
   * @param {string} text
   * @param {string} label
   */
  setAside(language, text, label) {
    this.#keep(randomID(), { language, text, at: this.editedAt(language), label });
  }

  /** @returns {Kept[]} newest first */
  get kept() {
    return this.#keptByKey().map(([, kept]) => kept);
  }

  /**
   * Notes a submission that is on its way. Until it is answered it keeps its nonce, across reloads too, so that the
   * server knows it again if only the answer was lost.
   *
   * @param {string} language
   * @param {string} text
   * @returns {string} the nonce
   */
  sending(language, text) {
    const nonce = read(this.#key("unanswered")) ?? randomID();
    write(this.#key("unanswered"), nonce);
    write(this.#key("sent", language), text);
    return nonce;
  }

  answered() {
    remove(this.#key("unanswered"));
  }

  /**
   * @param {string} language
   * @param {string} text
   */
  wasSentFromHere(language, text) {
    return read(this.#key("sent", language)) === text;
  }

  /**
   * @param {string} id
   * @param {Kept} code
   */
  #keep(id, code) {
    if (code.text.trim() === "") return;
    const key = this.#key("kept", id);
    const others = this.#keptByKey().filter(([other]) => other !== key);
    others.forEach(([other, kept], i) => {
      // A tab's own entry stays, since the tab looks for it after a reload.
      if (i >= maxKept - 1 || (kept.language === code.language && kept.text === code.text && kept.label !== otherTab)) remove(other);
    });
    write(key, JSON.stringify({ ...code, keptAt: Date.now() }));
  }

  /** @returns {[string, Kept & {keptAt: number}][]} */
  #keptByKey() {
    return keysUnder(this.#key("kept"))
      .map((key) => /** @type {[string, Kept & {keptAt: number}]} */ ([key, readObject(key)]))
      .filter(([, kept]) => typeof kept.text === "string")
      .sort(([, a], [, b]) => b.keptAt - a.keptAt);
  }

  /** @param {string} kind */
  #key(kind, name = "") {
    return `gavel/${this.#user}/${kind}/${this.#problem}/${name}`;
  }
}
