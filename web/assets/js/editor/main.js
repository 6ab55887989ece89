// Turns the plain code form into the editor. The form's markup is web/internal/pages/coding/editor.templ.
import { CodeBox } from "./code-box.js";
import { Drafts } from "./drafts.js";
import { Output } from "./output.js";
import { readSource } from "./upload.js";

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
const textarea = find("#source", HTMLTextAreaElement);
const language = find("#language", HTMLSelectElement);
const upload = find("#file", HTMLInputElement);
const nonce = find("#editor [name=nonce]", HTMLInputElement);
const note = find("#note", HTMLElement);
const undoButton = find("#undo", HTMLButtonElement);
const resetButton = find("#reset-code", HTMLButtonElement);
const runButton = find("#run", HTMLButtonElement);
const submitButton = find("#submit-code", HTMLButtonElement);

const drafts = new Drafts(form.dataset.user ?? "", form.dataset.problem ?? "");
const output = new Output(find("#output", HTMLElement), find("#announcer", HTMLElement), form);
const hadFocus = document.activeElement === textarea;
const box = new CodeBox(textarea, () => {
  say(drafts.save(language.value, box.text) ? "Draft saved" : "This browser cannot keep your draft.");
});

const chosen = () => language.selectedOptions[0].dataset;
const starter = () => chosen().starter ?? "";

/**
 * @param {string} message
 * @param {boolean} offerUndo
 */
function say(message, offerUndo = false) {
  if (note.textContent !== message) note.textContent = message;
  undoButton.hidden = !offerUndo;
}

function openDraft() {
  box.open(language.value, drafts.load(language.value) ?? chosen().submitted ?? starter());
  drafts.language = language.value;
  find("#limits", HTMLElement).textContent = chosen().limits ?? "";
  say("");
}

/**
 * @param {string} text
 * @param {string} message
 */
function replaceCode(text, message) {
  const before = box.text;
  if (text !== before) box.replace(text);
  say(message, text !== before);
}

/** @param {File} file */
async function openFile(file) {
  try {
    const text = await readSource(file, Number(form.dataset.maxBytes));
    const ending = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
    const option = [...language.options].find(({ dataset }) => dataset.endings?.split(" ").includes(ending));
    if (option && !option.selected) {
      option.selected = true;
      openDraft();
    }
    replaceCode(text, `Loaded ${file.name} as ${language.selectedOptions[0].text}.`);
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
  }
}

/** @param {HTMLButtonElement} button */
async function send(button) {
  if (output.busy) return;
  const body = new FormData(form);
  body.set("source", box.text);
  const address = button === runButton ? button.formAction : form.action;
  // After a failure the nonce stays, so that a submission whose answer was lost is not made twice.
  if (await output.send(address, body)) nonce.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// Code that came with the page, or was typed before this script arrived, goes on top of the draft.
const given = "given" in form.dataset || textarea.value !== textarea.defaultValue ? textarea.value : null;
if (given === null && [...language.options].some(({ value }) => value === drafts.language)) language.value = drafts.language;
openDraft();
if (given !== null) replaceCode(given, "Loaded in place of your draft.");
// A reload must not load that code again, over what has been typed since.
if (location.search) history.replaceState(null, "", location.pathname);
if (hadFocus) box.focus();
if (/Mac|iP/.test(navigator.platform)) for (const key of form.querySelectorAll("kbd.modifier")) key.textContent = "⌘";
// The browser must not restore a language on its own, under another language's code.
form.autocomplete = "off";
form.classList.add("enhanced");

language.addEventListener("change", openDraft);
undoButton.addEventListener("click", () => box.undo());
upload.addEventListener("change", () => {
  const file = upload.files?.[0];
  if (file) openFile(file).finally(() => (upload.value = ""));
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter === resetButton) replaceCode(starter(), "Back to the starter code.");
  else send(event.submitter === runButton ? runButton : submitButton);
});
// Caught on the way down, before CodeMirror makes a new line of it.
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (event.key !== "Enter" && event.key !== "'")) return;
  if (event.key === "Enter" && event.target instanceof HTMLAnchorElement) return; // opens the link in a new tab
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) send(event.key === "Enter" && !event.shiftKey ? submitButton : runButton);
}, { capture: true });
window.addEventListener("beforeunload", (event) => {
  if (drafts.hasUnsaved) event.preventDefault();
});
