/** A refusal that choosing the right encoding would mend. */
export class EncodingError extends Error {}

/**
 * Reads a source file by the server's rule: as its byte-order mark says, or else in the chosen encoding.
 *
 * @param {File} file
 * @param {number} maxBytes
 * @param {string} encoding empty for UTF-8
 * @returns {Promise<string>} or an Error whose message is for the student
 */
export async function readSource(file, maxBytes, encoding) {
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than the limit of ${maxBytes / 1024} KiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const label = markedEncoding(bytes) ?? (encoding || "UTF-8");
  let text;
  try {
    text = new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    throw new EncodingError(`${file.name} is not ${label} text. Choose the encoding that it was saved in, above the code.`);
  }
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file.`);
  if (text.trim() === "") throw new Error(`${file.name} is empty.`);
  return text;
}

/** @param {Uint8Array} bytes */
function markedEncoding([first, second, third]) {
  if (first === 0xff && second === 0xfe) return "UTF-16LE";
  if (first === 0xfe && second === 0xff) return "UTF-16BE";
  return first === 0xef && second === 0xbb && third === 0xbf ? "UTF-8" : null;
}
