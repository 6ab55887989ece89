// Turns the plain code form into the editor. The form's markup is web/internal/pages/coding/editor.templ.
import { isNamed, pack, unpack } from "./code.js";
import { Drafts, randomID } from "./drafts.js";
import { FileTabs } from "./file-tabs.js";
import { KeptList } from "./kept-list.js";
import { mistakenFor } from "./languages.js";
import { Output } from "./output.js";
import { hasUnsaved } from "./storage.js";
import { EncodingError, filesOfFolder, readUpload } from "./upload.js";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
  return element;
}

const form = find("#editor", HTMLFormElement);
const fields = find(".code-files", HTMLElement);
const language = find("#language", HTMLSelectElement);
const upload = find("#file", HTMLInputElement);
const folderUpload = find("#folder", HTMLInputElement);
const encoding = find("#encoding-choice select", HTMLSelectElement);
const uploadRefusal = find("#upload-refusal", HTMLElement);
const note = find("#note", HTMLElement);
const undoButton = find("#undo", HTMLButtonElement);
const resetButton = find("#reset-code", HTMLButtonElement);
const runButton = find("#run", HTMLButtonElement);
const submitButton = find("#submit-code", HTMLButtonElement);
const switchButton = find("#switch-language", HTMLButtonElement);
const inputs = /** @type {HTMLTextAreaElement | null} */ (form.querySelector("#inputs"));

// The inputs for Run are kept like code, under this name in place of a language's.
const runInputs = "run-inputs";

const drafts = new Drafts(form.dataset.user ?? "", form.dataset.problem ?? "", Number(form.dataset.now));
const output = new Output(find("#output", HTMLElement), find("#announcer", HTMLElement), form);
const keptList = new KeptList(find("#kept", HTMLDetailsElement), (id) => optionOf(id)?.text ?? (id === runInputs ? "" : id), openKept);
const hadFocus = fields.contains(document.activeElement);
const wasTyped = [...fields.querySelectorAll("textarea, input")].some((field) => "defaultValue" in field && "value" in field && field.value !== field.defaultValue);
const files = new FileTabs(fields, language.value, (cause, before) => {
  if (cause === "remove") drafts.setAside(language.value, pack(before), "Before a file was removed");
  say(drafts.save(language.value, typed()) ? "Draft saved" : "This browser cannot keep your draft.");
  listKept();
  if (cause === "paste" && !isNamed(before) && !language.hidden) offerOtherLanguage();
});
/** @type {File[]} the upload that waits for its encoding */
let unreadFiles = [];
/** What Undo goes back to. */
let replaced = "";

// Here and in the drafts, code is one text: see pack.
const typed = () => pack(files.code);
const chosen = () => language.selectedOptions[0].dataset;
const starter = () => pack(JSON.parse(chosen().starter ?? ""));

/** @param {string} id */
function optionOf(id) {
  return [...language.options].find(({ value }) => value === id);
}

/**
 * @param {string} message
 * @param {boolean} offerUndo
 */
function say(message, offerUndo = false) {
  if (note.textContent !== message) note.textContent = message;
  undoButton.hidden = !offerUndo;
  switchButton.hidden = uploadRefusal.hidden = true;
}

/**
 * @param {HTMLOptionElement} option
 * @returns {import("./drafts.js").Kept | null} the last submission in a language, unless this browser sent it
 */
function sentElsewhere({ value, dataset: { submitted, submittedAt } }) {
  const text = submitted && pack(JSON.parse(submitted));
  if (!text || drafts.wasSentFromHere(value, text)) return null;
  return { language: value, text, at: Number(submittedAt), label: "Your submission" };
}

function listKept() {
  const all = [...drafts.kept, sentElsewhere(language.selectedOptions[0]) ?? []].flat();
  keptList.show(all.filter((kept) => kept.text !== (kept.language === runInputs ? inputs?.value : typed())));
}

/** Opens the chosen language's draft, or its last submission if that is newer. */
function openDraft() {
  const id = language.value;
  const draft = drafts.load(id);
  const { submitted, loneName = "" } = chosen();
  files.loneName = loneName;
  const submission = sentElsewhere(language.selectedOptions[0]);
  if (submission && draft !== null && draft !== submission.text && submission.at > drafts.editedAt(id)) {
    if (draft !== starter()) drafts.setAside(id, draft, "Your draft in this browser");
    drafts.save(id, submission.text, submission.at);
    files.open(id, unpack(submission.text));
    say("This is your last submission, which is newer than this browser's draft.");
    keptList.unfold();
  } else {
    files.open(id, draft === null && submitted ? JSON.parse(submitted) : unpack(draft ?? starter()));
    say("");
  }
  drafts.language = id;
  find("#limits", HTMLElement).textContent = chosen().limits ?? "";
  listKept();
}

/** Chooses the language of work from another browser that is newer than every draft, or else the one last used. */
function chooseLanguage() {
  const options = [...language.options];
  const lastEdit = Math.max(...options.map(({ value }) => drafts.editedAt(value)));
  const [newest] = options.flatMap((option) => sentElsewhere(option) ?? []).sort((a, b) => b.at - a.at);
  if (newest && newest.at > lastEdit) language.value = newest.language;
  else if (optionOf(drafts.language)) language.value = drafts.language;
}

/**
 * Puts code in place of a language's draft, which is set aside.
 *
 * @param {string} text
 * @param {string} message
 * @param {string} id
 */
function replaceCode(text, message, id = language.value) {
  if (id !== language.value && optionOf(id)) {
    language.value = id;
    openDraft();
  }
  const before = typed();
  if (text !== before) {
    if (before !== starter()) drafts.setAside(language.value, before, "Your draft");
    replaced = before;
    files.replace(unpack(text));
  }
  say(message, text !== before);
}

/** @param {string} text */
function replaceInputs(text) {
  const before = drafts.load(runInputs);
  if (before !== null && before !== text) drafts.setAside(runInputs, before, "Your inputs for Run");
  drafts.save(runInputs, text);
  showInputs(text);
}

/** @param {string} text */
function showInputs(text) {
  if (!inputs) return;
  inputs.value = text;
  // Run uses them, so they must be in sight.
  if (text !== "") inputs.closest("details")?.setAttribute("open", "");
  listKept();
}

/** @param {import("./drafts.js").Kept} kept */
function openKept(kept) {
  if (kept.language === runInputs) replaceInputs(kept.text);
  else replaceCode(kept.text, "Opened. What was here is under Earlier code.", kept.language);
  files.focus();
}

/** @param {File[]} uploaded */
async function openFiles(uploaded) {
  say("Reading…");
  try {
    const read = await readUpload(uploaded, files.code, new FormData(form));
    const message = optionOf(read.language) ? read.message : `${read.message} That language is not offered for this problem.`;
    replaceCode(pack(read.code), message, read.language);
  } catch (error) {
    say("");
    uploadRefusal.hidden = false;
    find("#upload-refusal p span", HTMLElement).textContent = error instanceof Error ? error.message : String(error);
    uploadRefusal.scrollIntoView({ block: "nearest" });
    if (!(error instanceof EncodingError)) return;
    unreadFiles = uploaded;
    find("#encoding-choice", HTMLElement).hidden = false;
    encoding.focus();
  }
}

function offerOtherLanguage() {
  const other = mistakenFor(language, typed());
  if (!other) return;
  say(`This looks like ${other.text}.`);
  switchButton.value = other.value;
  switchButton.textContent = `Switch to ${other.text}`;
  switchButton.hidden = false;
}

/** @param {string} id */
function moveCodeTo(id) {
  const option = optionOf(id);
  if (option) replaceCode(typed(), `Switched to ${option.text}.`, id);
  else say("That language is not offered for this problem.");
  files.focus();
}

/** @param {HTMLButtonElement} button */
async function send(button) {
  if (output.busy || button.disabled) return;
  const isRun = button === runButton;
  const address = button.hasAttribute("formaction") ? button.formAction : form.action;
  const body = new FormData(form);
  body.set("nonce", isRun ? randomID() : drafts.sending(language.value, typed()));
  if (!(await output.send(address, body, Number(form.dataset.patienceMs))) || isRun) return;
  drafts.answered();
  // Once code was handed in for an assignment from here, the page shows that one's terms.
  form.action = address;
}

// Code that came with the page, or was typed before this script arrived, goes on top of the draft.
const given = "given" in form.dataset || wasTyped ? typed() : null;
if (given === null) chooseLanguage();
openDraft();
if (given !== null) replaceCode(given, "Loaded in place of your draft.");
if (inputs?.value) replaceInputs(inputs.value);
else showInputs(drafts.load(runInputs) ?? "");
// A reload must not load that code again, over what has been typed since.
if (location.search) history.replaceState(null, "", location.pathname);
if (hadFocus) files.focus();
if (/Mac|iP/.test(navigator.platform)) for (const key of form.querySelectorAll("kbd.modifier")) key.textContent = "⌘";
// The browser must not restore a language on its own, under another language's code.
form.autocomplete = "off";
form.classList.add("enhanced");

language.addEventListener("change", openDraft);
undoButton.addEventListener("click", () => {
  files.replace(unpack(replaced));
  files.focus();
});
switchButton.addEventListener("click", () => moveCodeTo(switchButton.value));
inputs?.addEventListener("input", () => drafts.save(runInputs, inputs.value));
encoding.addEventListener("change", () => unreadFiles.length > 0 && openFiles(unreadFiles));
for (const chooser of [upload, folderUpload]) {
  chooser.addEventListener("change", () => {
    unreadFiles = [];
    encoding.value = ""; // that of the last file would garble this one
    if (chooser.files?.length) openFiles(chooser === upload ? [...chooser.files] : filesOfFolder(chooser)).finally(() => (chooser.value = ""));
  });
}
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter instanceof HTMLButtonElement ? event.submitter : submitButton;
  if (button === resetButton) replaceCode(starter(), "Back to the starter code.");
  else if (button.name === switchButton.name) moveCodeTo(button.value);
  else send(button);
});
// Caught on the way down, before CodeMirror makes a new line of it.
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.key !== "Enter" && event.key !== "'")) return;
  if (event.key === "Enter" && event.target instanceof HTMLAnchorElement) return; // opens the link in a new tab
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) send(event.key === "Enter" && !event.shiftKey ? submitButton : runButton);
}, { capture: true });
for (const name of ["storage", "pagehide"]) {
  window.addEventListener(name, () => {
    drafts.keepOverwritten();
    listKept();
  });
}
window.addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});
