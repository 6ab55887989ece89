/** What one user has typed for one problem, kept in the browser. */
export class Drafts {
  #user;
  #problem;
  /** @type {Map<string, string>} what the browser refused to keep, so that it lasts at least as long as the page */
  #unsaved = new Map();

  /**
   * @param {string} user
   * @param {string} problem
   */
  constructor(user, problem) {
    this.#user = user;
    this.#problem = problem;
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  get language() {
    return read(`gavel/${this.#user}/language`) ?? "";
  }

  set language(id) {
    write(`gavel/${this.#user}/language`, id);
  }

  /** @param {string} language */
  load(language) {
    return this.#unsaved.get(language) ?? read(this.#key(language));
  }

  /**
   * @param {string} language
   * @param {string} text
   * @returns {boolean} whether the browser kept it
   */
  save(language, text) {
    const kept = write(this.#key(language), text);
    if (kept) this.#unsaved.delete(language);
    else this.#unsaved.set(language, text);
    return kept;
  }

  /** @param {string} language */
  #key(language) {
    return `gavel/${this.#user}/draft/${this.#problem}/${language}`;
  }
}

// Storage throws where it is full or forbidden.

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
