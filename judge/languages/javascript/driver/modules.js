// Loads a solution that is made of modules. It runs among Node's own globals, so its process serves one test.
"use strict";

const { pathToFileURL } = require("node:url");
const { ListNode, TreeNode, choose } = require("./solution.js");

/**
 * The judge has added a line to the main file, which sets gavelLookUp. So the function need not be exported.
 * @param {{main: string, names: string[]}} task
 * @returns {Promise<import("./solution.js").Solution>}
 */
async function loadModules({ main, names }) {
  Object.assign(globalThis, { ListNode, TreeNode });
  const exported = await import(pathToFileURL(main).href);
  /** @param {string} name */
  const lookUp = (name) => {
    try {
      return Reflect.get(globalThis, "gavelLookUp")(name);
    } catch {
      return exported[name] ?? exported.default?.[name]; // the file declares no such name
    }
  };
  const found = { ListNode: lookUp("ListNode"), TreeNode: lookUp("TreeNode"), Solution: lookUp("Solution"), names, functions: names.map(lookUp) };
  const sole = exported.default;
  if (sole?.name === "Solution") found.Solution ??= sole;
  else if (names.includes(sole?.name)) found.functions[0] ??= sole;
  return choose(found, sole);
}

module.exports = { loadModules };
