import { isNamed, unpack } from "./code.js";

/** @typedef {import("./drafts.js").Kept} Kept */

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
    this.#details.hidden = distinct.length === 0;
    this.#details.querySelector("summary")?.replaceChildren(`Earlier code (${distinct.length})`);
    this.#details.querySelector("ul")?.replaceChildren(...distinct.map((kept) => this.#row(kept)));
  }

  unfold() {
    this.#details.open = true;
  }

  /** @param {Kept} kept */
  #row(kept) {
    const row = document.importNode(/** @type {HTMLTemplateElement} */ (this.#details.querySelector("template")).content, true);
    const when = kept.at ? new Date(kept.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }) : "";
    const title = [kept.label, this.#nameOf(kept.language), when].filter(Boolean).join(" · ");
    row.querySelector("span")?.replaceChildren(title);
    const code = unpack(kept.text);
    // Programs for one problem start alike, and end differently.
    const gist = isNamed(code) ? code.map(({ path }) => path).join(", ") : kept.text.split("\n").reverse().find((line) => /\w/.test(line));
    row.querySelector("code")?.replaceChildren(gist?.trim().slice(0, 100) ?? "");
    row.querySelector("button")?.setAttribute("aria-label", `Open: ${title}`);
    row.querySelector("button")?.addEventListener("click", () => this.#onOpen(kept));
    return row;
  }
}
