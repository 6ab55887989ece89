import { isNamed } from "../editor/code.js";
import { FileTabs } from "../editor/file-tabs.js";

/** One of the author's programs. Until it is touched, it follows the signature and the language. */
export class Program {
  #language;
  #starter;
  #tabs;

  /** @param {Element} element */
  constructor(element) {
    this.#language = /** @type {HTMLSelectElement} */ (element.querySelector("[name$='.language']"));
    this.#starter = /** @type {HTMLInputElement} */ (element.querySelector("[name$='.starter']"));
    this.#tabs = new FileTabs(/** @type {HTMLElement} */ (element.querySelector(".code-files")), this.#language.value);
    this.#language.addEventListener("change", () => {
      this.#tabs.loneName = this.#language.selectedOptions[0].dataset.loneName ?? "";
      this.#tabs.open(this.#language.value);
    });
  }

  /** @param {ParentNode} preview holds the current starters */
  follow(preview) {
    const starter = preview.querySelector(`[data-starter="${this.#starter.name}"]`)?.getAttribute("data-code");
    const { code } = this.#tabs;
    const typed = code[0].text.trim();
    if (!starter || isNamed(code) || starter === code[0].text || (typed !== "" && typed !== this.#starter.value.trim())) return;
    this.#starter.value = starter;
    this.#tabs.open(this.#language.value, [{ path: "", text: starter }]);
  }
}
