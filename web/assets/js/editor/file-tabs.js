import { CodeBox } from "./code-box.js";
import { fieldsOf, isNamed, nameFault } from "./code.js";
import { languageOfFile } from "./languages.js";

/** @typedef {import("./code.js").Code} Code */
/** @typedef {import("./code.js").CodeFile & {state?: import("@codemirror/state").EditorState}} OpenFile */
/** @typedef {"type" | "paste" | "name" | "remove" | "replace"} Cause */

const plainText = /\.(txt|md|csv|tsv|in|out|ans|dat)$/i;

/**
 * Picks the file to open first. The judge has its own rule for the file to run.
 *
 * @param {OpenFile[]} files
 * @param {string} ending of the language's sources
 */
function likelyMain(files, ending) {
  const texts = files.filter(({ path, binary }) => !binary && !plainText.test(path));
  const sources = texts.filter(({ path }) => path.toLowerCase().endsWith(ending));
  return texts.find(({ path }) => /(^|\/)(main|__main__|solution)\./i.test(path)) ?? sources.find(({ text }) => /main/.test(text)) ?? sources[0] ?? texts[0] ?? files[0];
}

/**
 * The editor for a program's files, with tabs once they have names. It keeps the form's fields in step, and each edit
 * sends a "change" event from one of them. Its markup is web/internal/pages/codefiles/fields.templ.
 */
export class FileTabs {
  #root;
  #name;
  #onEdit;
  #box;
  #fields;
  #tabs;
  #nameInput;
  #visibleBox;
  #language = "";
  /** Every file has a name, and one blank file without a name stands for none. */
  #alwaysNamed;
  /** @type {OpenFile[]} */
  #files;
  /** @type {OpenFile} */
  #current;
  /** @type {OpenFile | null} the file whose name is being typed, or null for a new one */
  #renaming = null;
  /** @type {{file: OpenFile, index: number}[]} */
  #removed = [];
  /** What a file without a name is called once a second one is added. */
  loneName;

  /**
   * @param {HTMLElement} root an element of the class code-files
   * @param {string} language
   * @param {(cause: Cause, before: Code) => void} onEdit is given the code before a removal
   */
  constructor(root, language, onEdit = () => {}) {
    this.#root = root;
    this.#name = root.dataset.name ?? "";
    this.#onEdit = onEdit;
    this.loneName = root.dataset.loneName ?? "";
    this.#alwaysNamed = "named" in root.dataset;
    this.#visibleBox = /** @type {HTMLInputElement | null} */ (root.querySelector("[data-part=visible]"));
    this.#fields = this.#find(".file-fields");
    this.#tabs = this.#find("[role=tablist]");
    this.#nameInput = /** @type {HTMLInputElement} */ (this.#find("[data-part=naming] input"));
    this.#files = Array.from(this.#fields.querySelectorAll(".file-field"), (row) => {
      /** @param {string} name */
      const value = (name) => /** @type {HTMLInputElement | null} */ (row.querySelector(`[name="${name}"]`))?.value ?? "";
      const visible = row.querySelector("[name$='.visible']:checked") !== null;
      return { path: value(`${this.#name}.path`), text: value(this.#name), binary: row.hasAttribute("data-binary"), visible };
    });
    this.#current = this.#files[0];
    this.#box = new CodeBox(this.#fields, (isPaste) => {
      this.#current.text = this.#box.text;
      this.#report(isPaste ? "paste" : "type");
    }, root.dataset.label);
    this.#box.host.id = this.#name;
    this.open(language, this.#files);
    this.#listen();
  }

  /** @returns {Code} */
  get code() {
    return this.#files.map(({ path, text, binary, visible }) => ({ path, text, binary, visible }));
  }

  /**
   * Starts afresh, with nothing to undo. It is not an edit.
   *
   * @param {string} language
   * @param {Code} code
   */
  open(language, code = this.code) {
    this.#language = language;
    this.#files = code.map(({ path, text, binary, visible }) => ({ path, text, binary, visible }));
    this.#removed = [];
    this.#part("naming").hidden = true;
    this.#show(likelyMain(this.#files, /\.\w+$/.exec(this.loneName)?.[0] ?? ""));
    this.#writeFields();
  }

  /**
   * Puts other code in place of all files. From one file without a name to another, Ctrl-Z takes that back.
   *
   * @param {Code} code
   */
  replace(code) {
    if (!this.#alwaysNamed && !isNamed(code) && !isNamed(this.#files)) return this.#box.replace(code[0].text);
    this.open(this.#language, code);
    this.#report("replace");
  }

  focus() {
    if (this.#current.binary) this.#part("binary").focus();
    else this.#box.focus();
  }

  get #isEmpty() {
    return this.#alwaysNamed && !isNamed(this.#files) && this.#files[0].text === "";
  }

  #listen() {
    this.#visibleBox?.addEventListener("change", () => {
      this.#current.visible = this.#visibleBox?.checked;
      this.#show(this.#current);
      this.#report("name");
    });
    this.#root.closest("form")?.querySelector(`[name=add_file][value="${this.#name}"]`)?.addEventListener("click", (event) => {
      event.preventDefault();
      this.#askName(null);
    });
    new ResizeObserver(() => this.#revealTab()).observe(this.#tabs);
    this.#part("rename").addEventListener("click", () => this.#askName(this.#current));
    this.#part("remove").addEventListener("click", () => this.#remove());
    this.#part("restore").addEventListener("click", () => this.#restore());
    this.#part("confirm").addEventListener("click", () => this.#takeName());
    this.#part("cancel").addEventListener("click", () => this.#endNaming());
    this.#nameInput.addEventListener("keydown", (event) => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      if (event.key === "Enter") this.#takeName();
      else this.#endNaming();
    });
    this.#tabs.addEventListener("keydown", (event) => {
      const at = this.#files.indexOf(this.#current), count = this.#files.length;
      const next = { ArrowLeft: (at + count - 1) % count, ArrowRight: (at + 1) % count, Home: 0, End: count - 1 }[event.key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (next !== undefined) this.#choose(this.#files[next]);
      else if (event.key === "F2") this.#askName(this.#current);
      else if (event.key === "Delete") this.#remove();
      else return;
      event.preventDefault();
    });
  }

  /** @param {OpenFile | null} file */
  #askName(file) {
    this.#renaming = file;
    this.#part("naming").hidden = false;
    this.#part("confirm").textContent = file ? "Rename" : "Add";
    this.#find("[role=alert]").textContent = "";
    this.#nameInput.value = file?.path ?? "";
    this.#nameInput.placeholder = this.loneName && `helper${/\.\w+$/.exec(this.loneName)?.[0] ?? ""}`;
    this.#nameInput.focus();
    this.#nameInput.select();
  }

  /** @param {OpenFile} file */
  #namesBeside(file) {
    return this.#isEmpty ? [] : this.#files.filter((other) => other !== file).map((other) => other.path || this.loneName);
  }

  #takeName() {
    const path = this.#nameInput.value.trim();
    const file = this.#renaming ?? { path, text: "" };
    const fault = nameFault(path, this.#namesBeside(file));
    this.#find("[role=alert]").textContent = fault;
    if (fault) return this.#nameInput.focus();
    file.path = path;
    if (!this.#renaming) this.#insert(file, this.#files.length);
    this.#show(file);
    this.#endNaming();
    this.#report("name");
  }

  #endNaming() {
    this.#part("naming").hidden = true;
    if (this.#renaming) this.#focusTab();
    else this.focus();
  }

  /**
   * @param {OpenFile} file
   * @param {number} index
   */
  #insert(file, index) {
    if (this.#isEmpty) this.#files = [];
    else this.#files[0].path ||= this.loneName;
    this.#files.splice(index, 0, file);
  }

  #remove() {
    if (this.#part("remove").hidden) return;
    const before = this.code, index = this.#files.indexOf(this.#current);
    this.#removed.push({ file: this.#current, index });
    this.#files.splice(index, 1);
    if (this.#files.length === 0) this.#files.push({ path: "", text: "" });
    const [first, second] = this.#files;
    // Somebody who adds a file and thinks better of it has the plain editor back.
    if (!second && !this.#alwaysNamed && first.path === this.loneName && !first.binary) first.path = "";
    this.#part("naming").hidden = true;
    this.#choose(this.#files[Math.min(index, this.#files.length - 1)]);
    this.#report("remove", before);
  }

  #restore() {
    const removed = this.#removed.pop();
    if (!removed) return;
    const { file, index } = removed;
    // Another file may have taken its name meanwhile.
    const { path } = file, others = this.#namesBeside(file);
    for (let copy = 2; copy < 100 && nameFault(file.path, others); copy++) file.path = `copy${copy}_${path}`;
    this.#insert(file, index);
    this.#choose(file);
    this.#report("name");
  }

  /** @param {OpenFile} file */
  #choose(file) {
    this.#show(file);
    this.#focusTab();
  }

  #focusTab() {
    if (this.#isEmpty) this.#part("restore").focus();
    else if (this.#alwaysNamed || isNamed(this.#files)) this.#find("[aria-selected=true]").focus();
    else this.focus();
  }

  /** @param {OpenFile} file */
  #show(file) {
    this.#current.state = this.#box.state;
    this.#current = file;
    this.#box.open(plainText.test(file.path) ? "" : languageOfFile(file.path, this.#language), file.binary ? "" : file.text, file.state);
    const named = this.#alwaysNamed ? !this.#isEmpty : isNamed(this.#files), panel = file.binary ? this.#part("binary") : this.#box.host;
    this.#box.host.hidden = Boolean(file.binary) || this.#isEmpty;
    this.#part("empty").hidden = !this.#isEmpty;
    if (this.#visibleBox) this.#visibleBox.checked = Boolean(file.visible);
    this.#box.host.role = named ? "tabpanel" : null;
    this.#part("binary").hidden = !file.binary;
    panel.ariaLabel = named ? file.path : null;
    this.#part("bar").hidden = !named;
    this.#part("remove").hidden = this.#files.length === 1 && !this.#alwaysNamed;
    this.#tabs.replaceChildren(...this.#files.map((each) => this.#tab(each)));
    // The tabs scroll, and not every browser shows that.
    this.#part("count").textContent = this.#files.length > 3 ? `${this.#files.length} files` : "";
    this.#revealTab();
    const removed = this.#removed.at(-1);
    this.#part("removed").hidden = !removed;
    this.#find("[data-part=removed] span").textContent = removed ? `Removed ${removed.file.path}.` : "";
  }

  /** Scrolls the tabs, and not the page, to the open file's. */
  #revealTab() {
    const tab = this.#find("[aria-selected=true]").getBoundingClientRect(), list = this.#tabs.getBoundingClientRect();
    this.#tabs.scrollTop += Math.min(0, tab.top - list.top) + Math.max(0, tab.bottom - list.bottom);
  }

  /** @param {OpenFile} file */
  #tab(file) {
    const isCurrent = file === this.#current;
    const tab = Object.assign(document.createElement("button"), {
      type: "button", role: "tab", textContent: file.path || "(no name)", title: file.path, ariaSelected: String(isCurrent), tabIndex: isCurrent ? 0 : -1,
    });
    if (file.visible) tab.append(" ", Object.assign(document.createElement("span"), { className: "badge tone-info", textContent: "Visible" }));
    tab.addEventListener("click", () => this.#choose(file));
    return tab;
  }

  #writeFields() {
    const fields = fieldsOf(this.#name, this.#files);
    this.#fields.replaceChildren(...fields.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value })));
  }

  /** @param {Cause} cause */
  #report(cause, before = this.code) {
    this.#writeFields();
    this.#fields.firstElementChild?.dispatchEvent(new Event("change", { bubbles: true }));
    this.#onEdit(cause, before);
  }

  /** @param {string} name */
  #part(name) {
    return this.#find(`[data-part=${name}]`);
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}
