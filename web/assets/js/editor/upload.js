/**
 * Reads a source file as editors save it: UTF-8, UTF-16 with a byte-order mark, or else Windows-1252.
 *
 * @param {File} file
 * @param {number} maxBytes
 * @returns {Promise<string>} or an Error whose message is for the student
 */
export async function readSource(file, maxBytes) {
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than the limit of ${maxBytes / 1024} KiB.`);
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name} is not a text file.`);
  if (text.trim() === "") throw new Error(`${file.name} is empty.`);
  return text;
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
