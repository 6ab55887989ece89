import { chosenIn, sortFolder } from "../folder.js";
import { fieldsOf } from "./code.js";

/** @typedef {import("./code.js").Code} Code */

/** A refusal that choosing the right encoding would mend. */
export class EncodingError extends Error {}

// Beyond these, the server would hang up before it could say why. Its own limits are in problems/formats/project.
const maxFiles = 200;
const maxFolderFiles = 5000; // with those that the server leaves out
const maxBytes = 32 << 20;

/**
 * @param {HTMLInputElement} chooser
 * @returns {File[]} what to upload of its folder. An empty file stands for what is passed over, so that the server lists it.
 */
export function filesOfFolder(chooser) {
  const { kept, passedOver } = sortFolder(chosenIn(chooser), new Set(chooser.dataset.clutter?.split(" ")));
  return [...kept, ...passedOver.map((path) => new File([], path))];
}

/**
 * Has the server read uploaded files, a folder or a zip into a program, by the rule of codefiles.ReadUpload.
 *
 * @param {File[]} files
 * @param {Code} typed
 * @param {FormData} editor the fields of its form, of which those of codefiles.EditorOf are sent
 * @returns {Promise<{code: Code, language: string, message: string}>} or an Error whose message is for the user
 */
export async function readUpload(files, typed, editor) {
  if (files.length > (files[0].name.includes("/") ? maxFolderFiles : maxFiles)) throw new Error(`There are too many files: ${files.length}, and the limit is ${maxFiles}.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > maxBytes) throw new Error(`The upload is larger than the limit of ${maxBytes >> 20} MiB.`);
  const body = new FormData();
  for (const [name, value] of fieldsOf("source", typed)) body.append(name, value);
  for (const [name, value] of editor) if (["language", "encoding", "named", "provided"].includes(name)) body.append(name, value);
  for (const file of files) body.append("file", file);
  const response = await fetch("/code/upload", { method: "POST", body, redirect: "manual" }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.code) return answer;
  if (answer?.message) throw new (answer.field === "encoding" ? EncodingError : Error)(answer.message);
  const isSignedOut = response?.type === "opaqueredirect" || response?.status === 401;
  throw new Error(`${isSignedOut ? "You are signed out: sign in on another tab" : "Gavel did not answer: check your connection"}, then try again.`);
}
