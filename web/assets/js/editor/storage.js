// The browser's storage throws where it is full or forbidden.

/** @type {Map<string, string>} what the browser refused to keep, so that it lasts at least as long as the page */
const refused = new Map();

export const hasUnsaved = () => refused.size > 0;

/** @param {string} key */
export function read(key) {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether the browser kept it
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, value);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, value);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Then it was never there.
  }
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Then there are only the refused ones.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 * @returns {any} an empty object where there is none
 */
export function readObject(key) {
  try {
    return JSON.parse(read(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Stores a value for this tab alone, and returns what it was before a reload.
 *
 * @param {string} key
 * @param {string} value
 */
export function swapInTab(key, value) {
  try {
    const before = sessionStorage.getItem(key);
    sessionStorage.setItem(key, value);
    return before;
  } catch {
    return null;
  }
}
