// Gives the problem form its editors and live preview. The markup is in web/internal/pages/authoring and problemform.
import { FileTabs } from "../editor/file-tabs.js";
import { typeset } from "../maths.js";
import { Program } from "./programs.js";

const pauseMilliseconds = 200;
const form = /** @type {HTMLFormElement} */ (document.getElementById("problem-form"));

/** @type {Program[]} */
let programs = [];
let unsaved = false;
let sending = false;
let timer = 0;
let previewing = new AbortController();

function enhance() {
  programs = Array.from(form.querySelectorAll(".program"), (element) => new Program(element));
  for (const files of form.querySelectorAll(".file-set .code-files")) new FileTabs(/** @type {HTMLElement} */ (files), "");
  typeset(form);
}

/** @param {(string | Node)[]} message */
function say(...message) {
  form.querySelector("#form-state")?.replaceChildren(...message);
}

/**
 * @param {string} address
 * @param {FormData} body
 * @param {AbortSignal} [signal]
 */
async function post(address, body, signal) {
  const response = await fetch(address, { method: "POST", body, headers: { "Gavel-Fragment": "1" }, signal });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const next = response.headers.get("Gavel-Location"), isFragment = response.headers.has("Gavel-Fragment");
  // The form and its preview both hold #preview. Any other fragment only says why, and must not take the form's place.
  if (isFragment && (next || page.querySelector("#preview"))) return { content: page.body, next };
  throw new Error(page.querySelector(isFragment ? "p" : "main p")?.textContent ?? "The server did not answer.", { cause: response.status });
}

async function preview() {
  previewing.abort();
  previewing = new AbortController();
  const withoutCode = new FormData(form);
  for (const name of new Set(withoutCode.keys())) if (/\.(source|upload)/.test(name)) withoutCode.delete(name);
  try {
    const { content } = await post(form.dataset.preview ?? "", withoutCode, previewing.signal);
    for (const program of programs) program.follow(content);
    for (const part of content.querySelectorAll("[id]")) document.getElementById(part.id)?.replaceWith(part);
    typeset(form);
  } catch {
    // The next keystroke tries again, and saving says what is wrong.
  }
}

/**
 * Leaves out the folders of a chosen one that hold thousands of files, which the server would pass over.
 *
 * @param {FormData} body
 */
function withoutLeftovers(body) {
  const kept = new FormData();
  for (const [name, value] of body) {
    if (typeof value === "string" || !/\/(\.git|\.?venv|node_modules)\//.test(value.webkitRelativePath)) kept.append(name, value);
  }
  return kept;
}

/**
 * Sends the form without leaving the page, so that no failure can lose what it holds.
 *
 * @param {HTMLElement | null} button
 */
async function send(button) {
  clearTimeout(timer);
  previewing.abort();
  sending = form.inert = true;
  say("Working…");
  try {
    const { content, next } = await post(form.action, withoutLeftovers(new FormData(form, button)));
    if (next) {
      unsaved = false;
      location.assign(next);
      return;
    }
    const { scrollY } = window;
    form.replaceChildren(...content.childNodes);
    enhance();
    form.inert = false;
    window.scrollTo({ top: scrollY });
    document.querySelector("[data-flash]")?.closest(".notice")?.remove();
    form.querySelector("[name=kind]")?.dispatchEvent(new Event("change", { bubbles: true })); // so that the draft follows
    const target = form.querySelector("[autofocus]");
    if (target instanceof HTMLElement) target.focus();
  } catch (error) {
    const { message, cause } = /** @type {Error} */ (error);
    const signIn = Object.assign(document.createElement("a"), { href: "/sign-in", target: "_blank", textContent: "Sign in on a new tab" });
    const again = button?.matches("[value=upload]") ? "choose the files again" : "save again";
    const advice = cause === 401 ? [" ", signIn, `, then come back and ${again}.`] : [];
    say(`Not saved, but nothing is lost. ${error instanceof TypeError ? "The server is out of reach." : message}`, ...advice);
  } finally {
    for (const chooser of form.querySelectorAll("input")) if (chooser.type === "file") chooser.value = ""; // or a later Save would upload unasked
    sending = form.inert = false;
  }
}

function markUnsaved() {
  unsaved = true;
  say("Unsaved changes");
}

form.classList.add("enhanced");
enhance();
if ("unsaved" in form.dataset) {
  markUnsaved();
  history.replaceState(null, "", location.href); // or a reload would post the old text again, over what was typed since
}
form.addEventListener("draftrestore", () => (unsaved = false));
form.addEventListener("change", (event) => {
  markUnsaved();
  if (event.target instanceof HTMLInputElement && event.target.type === "file") send(form.querySelector("[value=upload]"));
});
form.addEventListener("input", (event) => {
  markUnsaved();
  if (event.target instanceof Element && event.target.matches(".code-box")) return;
  clearTimeout(timer);
  timer = setTimeout(preview, pauseMilliseconds);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!sending) send(event.submitter);
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});
