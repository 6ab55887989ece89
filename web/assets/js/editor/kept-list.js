import { unpack } from "./code.js";

/** @typedef {import("./drafts.js").Kept} Kept */

/**
 * Tells programs apart, each by its line that the fewest others have. Programs for one problem start alike, so of
 * such lines the last is taken.
 *
 * @param {import("./code.js").Code[]} programs
 */
function gistsOf(programs) {
  const all = programs.map((code) => new Set([
    ...code.map(({ path }) => path),
    ...code.flatMap(({ path, text, binary }) => (binary ? [] : text.split("\n")).filter((line) => /\w/.test(line)).map((line) => (path ? `${path}: ` : "") + line.trim())),
  ].filter(Boolean)));
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const lines of all) for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return programs.map((code, i) => {
    const rarest = [...all[i]].reduce((best, line) => ((counts.get(line) ?? 0) <= (counts.get(best) ?? Infinity) ? line : best), "");
    return (code.length > 1 ? `${code.length} files · ` : "") + rarest.slice(0, 100);
  });
}

/** The list under the editor from which earlier code is had back. Its markup is in coding/drafts.templ. */
export class KeptList {
  #details;
  #nameOf;
  #onOpen;
  #shown = "";

  /**
   * @param {HTMLDetailsElement} details
   * @param {(language: string) => string} nameOf
   * @param {(kept: Kept) => void} onOpen
   */
  constructor(details, nameOf, onOpen) {
    this.#details = details;
    this.#nameOf = nameOf;
    this.#onOpen = onOpen;
  }

  /** @param {Kept[]} all */
  show(all) {
    const distinct = all.filter((kept, i) => all.findIndex(({ language, text }) => language === kept.language && text === kept.text) === i);
    const state = JSON.stringify(distinct);
    if (state === this.#shown) return;
    this.#shown = state;
    const gists = gistsOf(distinct.map(({ text }) => unpack(text)));
    this.#details.hidden = distinct.length === 0;
    this.#details.querySelector("summary")?.replaceChildren(`Earlier code (${distinct.length})`);
    this.#details.querySelector("ul")?.replaceChildren(...distinct.map((kept, i) => this.#row(kept, gists[i])));
  }

  unfold() {
    this.#details.open = true;
  }

  /**
   * @param {Kept} kept
   * @param {string} gist
   */
  #row(kept, gist) {
    const row = document.importNode(/** @type {HTMLTemplateElement} */ (this.#details.querySelector("template")).content, true);
    const when = kept.at ? new Date(kept.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "";
    const title = [kept.label, this.#nameOf(kept.language), when].filter(Boolean).join(" · ");
    row.querySelector("span")?.replaceChildren(title);
    row.querySelector("code")?.replaceChildren(gist);
    row.querySelector("button")?.setAttribute("aria-label", `Open: ${title}`);
    row.querySelector("button")?.addEventListener("click", () => this.#onOpen(kept));
    return row;
  }
}
