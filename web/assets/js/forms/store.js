// Keeps what was typed into forms: for this tab, so that two tabs do not mix, and for the browser, in case it closes.

/**
 * @typedef {object} Draft
 * @property {[string, string[]][]} fields the values of each field that was touched
 * @property {number} at when it was typed
 * @property {string} nonce of the form that it was typed into
 */

const prefix = "gavel.form.";
const lifetimeMilliseconds = 7 * 24 * 60 * 60 * 1000;

/** @param {(storage: Storage) => void} use */
function withEachStorage(use) {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      use(window[name]);
    } catch {
      // The browser has no room or keeps nothing for this site. The form itself still works.
    }
  }
}

/**
 * @param {string} key
 * @returns {Draft | null} this tab's, or else the browser's
 */
export function load(key) {
  /** @type {Draft | null} */
  let found = null;
  withEachStorage((storage) => (found = JSON.parse(storage.getItem(prefix + key) ?? "null") ?? found));
  return found;
}

/**
 * @param {string} start
 * @returns {string[]} the keys that start with it
 */
export function keysFrom(start) {
  /** @type {string[]} */
  const keys = [];
  withEachStorage((storage) => keys.push(...Object.keys(storage)));
  return Array.from(new Set(keys.filter((key) => key.startsWith(prefix + start))), (key) => key.slice(prefix.length)).sort();
}

/**
 * @param {string} key
 * @param {Draft} draft
 */
export function save(key, draft) {
  withEachStorage((storage) => storage.setItem(prefix + key, JSON.stringify(draft)));
}

/** @param {(draft: Draft, key: string) => boolean} isDone */
export function forget(isDone) {
  withEachStorage((storage) => {
    for (const key of Object.keys(storage).filter((name) => name.startsWith(prefix))) {
      if (isDone(JSON.parse(storage.getItem(key) ?? ""), key.slice(prefix.length))) storage.removeItem(key);
    }
  });
}

/** Forgets the old drafts, and that of the form which the server says has arrived. */
export function tidy() {
  const sent = /\bgavel_sent=(\w+)/.exec(document.cookie)?.[1];
  forget((draft) => Date.now() - draft.at > lifetimeMilliseconds || (sent !== undefined && draft.nonce.startsWith(sent)));
}
