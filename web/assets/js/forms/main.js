// Keeps what is typed into a signed-in person's forms until the server has it. The code editor keeps its own drafts.
import { FormDraft } from "./draft.js";
import { forget, tidy } from "./store.js";

const doublePressMilliseconds = 1000;
// It keeps no draft. The files could not come back with it, and the last slug beside other files would replace that problem.
const importForm = "[action^='/problems/import']";

/** @type {Map<string, number>} */
const formsByAction = new Map();

tidy();
for (const form of document.querySelectorAll("form")) {
  const owner = new FormData(form).get("form_owner");
  if (typeof owner !== "string" || owner === "") continue;
  const action = new URL(form.getAttribute("action") ?? "", location.href).pathname;
  if (action === "/sign-out") {
    // The next person at this computer must not find hidden tests or answers.
    form.addEventListener("submit", () => forget((_, key) => key.startsWith(owner)));
  } else if (!form.matches(`#editor, ${importForm}, :has([type=password])`) && form.querySelector("input:not([type=hidden]), textarea, select")) {
    const place = formsByAction.get(action) ?? 0;
    formsByAction.set(action, place + 1);
    new FormDraft(form, `${owner} ${action} ${place}`);
  }
}

// The server acts once on any other form, but it reads a package as a stream and so cannot compare two sendings.
let uploadedAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || !event.target.matches(importForm)) return;
  if (event.timeStamp - uploadedAt < doublePressMilliseconds) event.preventDefault();
  else uploadedAt = event.timeStamp;
});
