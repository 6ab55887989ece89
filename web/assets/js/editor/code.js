/**
 * One file of a program, as codefiles.File in Go has it. A lone file may have an empty path.
 *
 * @typedef {object} CodeFile
 * @property {string} path
 * @property {string} text
 * @property {boolean} [binary] the text is base64
 * @property {boolean} [visible] students can see it, where an author chooses that
 */

/** @typedef {CodeFile[]} Code */

// No source starts like this.
const mark = "\0files";

/** @param {Code} code */
export const isNamed = (code) => code.length > 1 || code[0].path !== "";

/**
 * Turns code into the text that a draft stores. One file without a name is just its text.
 *
 * @param {Code} code
 */
export function pack(code) {
  return isNamed(code) ? mark + JSON.stringify(code.map(({ path, text, binary }) => ({ path, text, binary: binary || undefined }))) : code[0].text;
}

/**
 * @param {string} text
 * @returns {Code}
 */
export function unpack(text) {
  try {
    if (text.startsWith(mark)) return JSON.parse(text.slice(mark.length));
  } catch {
    // A damaged draft is still shown, so that it can be copied from.
  }
  return [{ path: "", text }];
}

/**
 * Lists the form's fields that carry code, as codefiles.Read takes them.
 *
 * @param {string} name
 * @param {Code} code
 * @returns {string[][]} pairs of name and value
 */
export function fieldsOf(name, code) {
  return code.flatMap(({ path, text, binary, visible }, i) => [
    [name, text], ...(path ? [[`${name}.path`, path]] : []), ...(binary ? [[`${name}.binary`, String(i)]] : []),
    ...(visible ? [[`${name}.visible`, String(i)]] : []),
  ]);
}

/**
 * Catches the usual slips while a name is typed. The server has the whole rule, in problems.Code.Check.
 *
 * @param {string} name
 * @param {string[]} others
 * @returns {string} empty if the name will do
 */
export function nameFault(name, others) {
  /** @param {string} path */
  const folded = (path) => `${path.normalize("NFC").toLowerCase()}/`;
  if (name === "") return "Give the file a name.";
  if (name.includes("\\")) return "Put / between folders.";
  if (/^[-@]/.test(name)) return `A name cannot start with ${name[0]}.`;
  if (/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(name)) return "A name cannot have a control character.";
  if (new TextEncoder().encode(name).length > 200) return "The name is longer than the limit of 200 bytes.";
  if (/^[a-z]:/i.test(name) || name.split("/").some((part) => /^\.{0,2}$/.test(part.trim()))) return "Give a path inside your project's folder, such as util/stack.py.";
  const other = others.find((other) => folded(other).startsWith(folded(name)) || folded(name).startsWith(folded(other)));
  if (other === undefined) return "";
  return folded(other) === folded(name) ? `There is already a file named ${other}.` : `A file and a folder cannot have the same name: see ${other}.`;
}
