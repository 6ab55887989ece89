// Lets a folder be dropped on the import page, and keeps what tools left in it from being uploaded.
import { chosenIn, sortFolder } from "./folder.js";

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("folder"));
const archive = /** @type {HTMLInputElement} */ (document.getElementById("archive"));
const status = /** @type {HTMLElement} */ (document.getElementById("chosen"));
const form = /** @type {HTMLFormElement} */ (chooser.form);
const clutter = new Set(chooser.dataset.clutter?.split(" "));

/**
 * Has the form send these files and no others.
 *
 * @param {HTMLInputElement} input
 * @param {File[]} files
 */
function choose(input, files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  (input === chooser ? archive : chooser).value = "";
  input.files = transfer.files;
  const [folder, inner] = files[0]?.name.split("/") ?? [];
  const count = files.length === 1 ? "1 file" : `${files.length} files`;
  status.textContent = input === archive ? "" : `Ready to import: ${count}${inner ? ` in ${folder}` : ""}.`;
}

/** @param {[string, File][]} found */
function chooseFolder(found) {
  choose(chooser, sortFolder(found, clutter).kept);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesOf(entry) {
  if (entry.isFile) {
    return [[entry.fullPath.slice(1), await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail))]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !clutter.has(name)).map(filesOf))));
  }
}

chooser.addEventListener("change", () => chooseFolder(chosenIn(chooser)));
archive.addEventListener("change", () => choose(archive, Array.from(archive.files ?? [])));
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  form.classList.add("dropping");
});
document.addEventListener("dragleave", () => form.classList.remove("dropping"));
document.addEventListener("drop", async (event) => {
  const entries = Array.from(event.dataTransfer?.items ?? [], (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  form.classList.remove("dropping");
  if (entries.length === 0) return;
  event.preventDefault();
  try {
    const found = (await Promise.all(entries.map(filesOf))).flat();
    if (entries.length === 1 && entries[0].isFile && /\.(zip|kpp)$/i.test(entries[0].name)) choose(archive, [found[0][1]]);
    else chooseFolder(found);
  } catch {
    choose(chooser, []);
    status.textContent = "The browser could not read what was dropped. Choose it with a button instead.";
  }
});
status.textContent = "You can also drop a folder or a zip on this page.";
