import { CodeBox } from "../editor/code-box.js";

/** One of the author's programs. Until it is touched, it follows the signature and the language. */
export class Program {
  #source;
  #language;
  #starter;
  #box;

  /** @param {Element} element */
  constructor(element) {
    this.#source = /** @type {HTMLTextAreaElement} */ (element.querySelector("textarea.mono"));
    this.#language = /** @type {HTMLSelectElement} */ (element.querySelector("[name$='.language']"));
    this.#starter = /** @type {HTMLInputElement} */ (element.querySelector("[name$='.starter']"));
    this.#box = new CodeBox(this.#source, () => {
      this.#source.value = this.#box.text;
      this.#source.dispatchEvent(new Event("change", { bubbles: true }));
    }, this.#source.labels[0].textContent);
    this.#open();
    this.#language.addEventListener("change", () => this.#open());
  }

  #open() {
    this.#box.open(this.#language.value, this.#source.value);
  }

  /** @param {ParentNode} preview holds the current starters */
  follow(preview) {
    const starter = preview.querySelector(`[data-starter="${this.#starter.name}"]`)?.getAttribute("data-code");
    const typed = this.#source.value.trim();
    if (!starter || starter === this.#source.value || (typed !== "" && typed !== this.#starter.value.trim())) return;
    this.#source.value = this.#starter.value = starter;
    this.#open();
  }
}
