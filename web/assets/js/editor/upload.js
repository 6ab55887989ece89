import { fieldsOf } from "./code.js";

/** @typedef {import("./code.js").Code} Code */

/** A refusal that choosing the right encoding would mend. */
export class EncodingError extends Error {}

// Beyond these, the server would hang up before it could say why. Its own limits are in problems/formats/project.
const maxFiles = 200;
const maxBytes = 32 << 20;

/**
 * Has the server read uploaded files or a zip into a program, by the rule of codefiles.ReadUpload.
 *
 * @param {File[]} files
 * @param {Code} typed
 * @param {string} language
 * @param {string} encoding empty for UTF-8
 * @param {boolean} named even a lone file keeps its name
 * @returns {Promise<{code: Code, language: string, message: string}>} or an Error whose message is for the user
 */
export async function readUpload(files, typed, language, encoding, named) {
  if (files.length > maxFiles) throw new Error(`There are too many files: ${files.length}, and the limit is ${maxFiles}.`);
  if (files.reduce((sum, { size }) => sum + size, 0) > maxBytes) throw new Error(`The upload is larger than the limit of ${maxBytes >> 20} MiB.`);
  const body = new FormData();
  for (const [name, value] of [["language", language], ["encoding", encoding], ...fieldsOf("source", typed)]) body.append(name, value);
  if (named) body.append("named", "true");
  for (const file of files) body.append("file", file);
  const response = await fetch("/code/upload", { method: "POST", body, redirect: "manual" }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer?.code) return answer;
  if (answer?.message) throw new (answer.field === "encoding" ? EncodingError : Error)(answer.message);
  const isSignedOut = response?.type === "opaqueredirect" || response?.status === 401;
  throw new Error(`${isSignedOut ? "You are signed out: sign in on another tab" : "Gavel did not answer: check your connection"}, then try again.`);
}
