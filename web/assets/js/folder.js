// Keeps what tools left in a folder from being uploaded. The server would pass over it too: see problems/formats/project.

/** @type {Map<string, string[]>} folders that may well hold sources, unless one of these files stands beside them */
const builtBeside = new Map([["target", ["Cargo.toml", "pom.xml"]], ["build", ["build.gradle", "build.gradle.kts", "CMakeLists.txt"]]]);

/**
 * @param {HTMLInputElement} chooser
 * @returns {[string, File][]} its files with their paths
 */
export function chosenIn(chooser) {
  return Array.from(chooser.files ?? [], (file) => [file.webkitRelativePath || file.name, file]);
}

/**
 * @param {[string, File][]} found
 * @param {Set<string>} clutter the names that are passed over wherever they are
 * @returns {{kept: File[], passedOver: string[]}} files named by their paths, and a path from each folder or file left out
 */
export function sortFolder(found, clutter) {
  const paths = new Set(found.map(([path]) => path));
  const kept = [];
  /** @type {Map<string, string>} */
  const passedOver = new Map();
  for (const [path, file] of found) {
    const parts = path.split("/");
    /** @param {number} at */
    const isBuilt = (at) => at < parts.length - 1 && builtBeside.get(parts[at])?.some((tool) => paths.has([...parts.slice(0, at), tool].join("/")));
    const at = parts.findIndex((part, at) => at > 0 && (clutter.has(part) || isBuilt(at)));
    if (at < 0) kept.push(new File([file], path));
    else passedOver.set(parts.slice(0, at + 1).join("/"), path);
  }
  return { kept, passedOver: [...passedOver.values()] };
}
