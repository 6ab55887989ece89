import { forget, keysFrom, load, save } from "./store.js";

/** @typedef {import("./store.js").Draft} Draft */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

// What was stored when the form was opened goes with a draft, so that the server can tell a stale one.
const openedField = "opened_with";
const notTyped = ["nonce", openedField, "version", "kind"];

/** What is typed into one form, until it has been sent. */
export class FormDraft {
  #form;
  #key;
  /** @type {Set<string>} */
  #touched = new Set([openedField]);
  /** @type {Draft | null} the one under the form's own key, while it is on offer */
  #onOffer = null;

  /**
   * @param {HTMLFormElement} form
   * @param {string} key
   */
  constructor(form, key) {
    this.#form = form;
    this.#key = key;
    for (const aside of keysFrom(`${key} aside `)) {
      const draft = load(aside);
      if (draft && this.#differs(draft)) this.#offer(draft);
      else forget((_, key) => key === aside);
    }
    const draft = load(key);
    if (draft) this.#bringBack(draft);
    if ("unsaved" in form.dataset) this.#keep();
    for (const type of ["input", "change"]) form.addEventListener(type, (event) => this.#touch(event.target));
    form.addEventListener("submit", () => load(key) && this.#keep());
  }

  /** A form whose rows come and go is kept whole, and only the server can lay it out again. */
  get #isLaidOutByServer() {
    return "preview" in this.#form.dataset;
  }

  /** @param {string} name */
  #controls(name) {
    return /** @type {Control[]} */ (Array.from(this.#form.querySelectorAll(`[name="${CSS.escape(name)}"]`)));
  }

  /** @param {EventTarget | null} target */
  #touch(target) {
    const { name, type } = /** @type {Control} */ (target);
    if (!name || type === "file") return;
    this.#touched.add(name);
    this.#keep();
  }

  /** @returns {(name: string) => string[]} */
  #values() {
    const data = new FormData(this.#form);
    return (name) => data.getAll(name).filter((value) => typeof value === "string");
  }

  /** @param {Draft} draft */
  #asideKey(draft) {
    return `${this.#key} aside ${draft.at}`;
  }

  #keep() {
    // Typing past an offer is no answer to it.
    if (this.#onOffer) save(this.#asideKey(this.#onOffer), this.#onOffer);
    this.#onOffer = null;
    const values = this.#values();
    const names = this.#isLaidOutByServer ? new Set(new FormData(this.#form).keys()) : this.#touched;
    save(this.#key, { fields: Array.from(names, (name) => [name, values(name)]), at: Date.now(), nonce: values("nonce")[0] });
  }

  /** @param {Draft} draft */
  #differs({ fields }) {
    const shown = this.#values();
    return fields.some(([name, values]) => !["nonce", openedField].includes(name) && String(values) !== String(shown(name)));
  }

  /** @param {Draft} draft */
  #bringBack(draft) {
    const { fields } = draft;
    if (!this.#differs(draft)) {
      for (const [name] of fields) this.#touched.add(name);
    } else if (this.#isLaidOutByServer || (this.#controls(openedField).length > 0 && !wasReturnedTo())) {
      // Someone who comes to edit must see what is stored, not an edit that they once walked away from.
      if ("unsaved" in this.#form.dataset) return; // the server filled the page with what was just typed
      this.#offer(draft);
      this.#onOffer = draft;
    } else {
      const shown = this.#values();
      const before = fields.map(([name]) => /** @type {[string, string[]]} */ ([name, shown(name)]));
      this.#fill(fields);
      this.#tell("What you typed here is back. It has not been sent yet.", { "Discard it": () => this.#discard(before) });
    }
  }

  /**
   * @param {Draft} draft
   * @returns {string} its first line that the form does not show, to tell it from other drafts
   */
  #gist({ fields }) {
    const shown = this.#values();
    /** @param {string[]} values */
    const lines = (values) => values.flatMap((value) => value.split("\n")).map((line) => line.trim());
    for (const [name, values] of fields.filter(([name]) => !notTyped.includes(name))) {
      const known = new Set(lines(shown(name)));
      const line = lines(values).find((line) => line !== "" && !known.has(line));
      if (line) return line.length > 60 ? `${line.slice(0, 60)}…` : line;
    }
    return "";
  }

  /** @param {Draft} draft */
  #offer(draft) {
    const drop = () => {
      forget((kept, key) => key === this.#asideKey(draft) || (key === this.#key && kept.at === draft.at));
      if (this.#onOffer === draft) this.#onOffer = null;
    };
    const restore = () => {
      const latest = load(this.#key);
      const replaced = latest?.at === draft.at ? null : latest;
      const isOnOffer = this.#onOffer !== null;
      if (replaced) save(this.#asideKey(replaced), replaced);
      if (this.#isLaidOutByServer) return this.#askServer(draft.fields); // the next page drops it, once it shows it
      drop();
      this.#fill(draft.fields);
      this.#keep();
      if (replaced && !isOnOffer && this.#differs(replaced)) this.#offer(replaced);
    };
    const when = new Date(draft.at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const gist = this.#gist(draft);
    this.#tell(`You typed changes here that were not saved (${when})${gist && `, such as “${gist}”`}.`, { "Bring them back": restore, "Discard them": drop });
  }

  /** @param {[string, string[]][]} before */
  #discard(before) {
    this.#fill(before);
    this.#touched = new Set([openedField]);
    forget((_, key) => key === this.#key);
  }

  /** @param {[string, string[]][]} fields */
  #fill(fields) {
    for (const [name, values] of fields) {
      this.#touched.add(name);
      for (const [index, control] of this.#controls(name).entries()) {
        if (control instanceof HTMLInputElement && ["checkbox", "radio"].includes(control.type)) control.checked = values.includes(control.value);
        else if (index < values.length) control.value = values[index];
      }
    }
  }

  /** @param {[string, string[]][]} fields */
  #askServer(fields) {
    const form = Object.assign(document.createElement("form"), { method: "post", action: this.#form.action, enctype: this.#form.enctype });
    for (const [name, values] of [...fields, ["do", ["preview"]]]) {
      for (const value of values) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    this.#form.dispatchEvent(new Event("draftrestore")); // what the form holds is kept, so leaving needs no question
    document.body.appendChild(form).submit();
  }

  /**
   * @param {string} message
   * @param {Record<string, () => void>} choices by their labels
   */
  #tell(message, choices) {
    const notice = Object.assign(document.createElement("div"), { className: "draft-notice row", role: "status" });
    notice.append(Object.assign(document.createElement("p"), { textContent: message }));
    for (const [label, choose] of Object.entries(choices)) {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "button", textContent: label });
      button.addEventListener("click", () => {
        choose();
        notice.remove();
      });
      notice.append(button);
    }
    this.#form.prepend(notice);
    this.#form.closest("details")?.setAttribute("open", "");
  }
}

function wasReturnedTo() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return ["reload", "back_forward"].includes(navigation?.type);
}
