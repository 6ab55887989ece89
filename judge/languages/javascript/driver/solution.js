// Compiles the student's source, and finds its function.
"use strict";

const util = require("node:util");
const vm = require("node:vm");

const MAX_FRAMES = 10;

/** A context's globals are reached through a slow hook in Node, so the source gets these as local variables. */
const BUILT_INS = [
  "Array", "ArrayBuffer", "BigInt", "BigInt64Array", "BigUint64Array", "Boolean", "DataView", "Date", "Float32Array",
  "Float64Array", "Infinity", "Int16Array", "Int32Array", "Int8Array", "JSON", "Map", "Math", "NaN", "Number", "Object",
  "Reflect", "RegExp", "Set", "String", "Symbol", "Uint16Array", "Uint32Array", "Uint8Array", "Uint8ClampedArray",
  "WeakMap", "WeakSet", "isFinite", "isNaN", "parseFloat", "parseInt", "undefined",
];

/**
 * @typedef {object} Solution
 * @property {((args: unknown[]) => unknown) | undefined} call
 * @property {new (val: unknown) => any} ListNode
 * @property {new (val: unknown) => any} TreeNode
 */

/**
 * @constructor
 * @param {number} [val]
 * @param {unknown} [next]
 */
function ListNode(val, next) {
  this.val = val ?? 0;
  this.next = next ?? null;
}

/**
 * @constructor
 * @param {number} [val]
 * @param {unknown} [left]
 * @param {unknown} [right]
 */
function TreeNode(val, left, right) {
  this.val = val ?? 0;
  this.left = left ?? null;
  this.right = right ?? null;
}

/**
 * Lists the names that sloppy code makes global by assigning to them, as in `for (i = 0; …)`.
 * They too become local variables. Such a name's first appearance is that assignment.
 * @param {string} source
 */
function implicitGlobals(source) {
  if (/use strict|\bclass\s+Solution\b/.test(source)) return [];
  const code = source.replace(/\/\*[^]*?(\*\/|$)|\/\/.*/g, " ");
  const seen = new Set();
  const names = [];
  for (const { 0: name, index } of code.matchAll(/(?<![\w$.])[A-Za-z_$][\w$]*/g)) {
    if (seen.has(name)) continue;
    seen.add(name);
    const before = code.slice(Math.max(index - 80, 0), index);
    const after = code.slice(index + name.length, index + name.length + 80);
    const assigned = /(^|[;{}]|[^,\s]\s*\n|\bfor\s*\()\s*$/.test(before) && /^\s*(=(?![=>])|of\b|in\b)/.test(after);
    if (assigned && !(name in globalThis) && name !== "exports" && parses(`var ${name}`)) names.push(name);
  }
  return names;
}

/** @param {string} code */
function parses(code) {
  try {
    return Boolean(new vm.Script(code));
  } catch {
    return false;
  }
}

/**
 * Compiles once for all realms, running none of the source.
 * @param {string} source
 * @param {{main: string, names: string[], missing: string}} task
 * @returns {vm.Script | string} the script, or why there is none
 */
function compile(source, task) {
  source = source.replace(/^#!/, "//");
  try {
    vm.compileFunction(source, [], { filename: task.main });
  } catch (failure) {
    return describeFailure(failure);
  }
  // A name that stands in the code but is no function shows only when the source runs.
  const words = new Set(source.replace(/^[ \t]*(\/\/.*|\/\*[^]*?\*\/)/gm, "").match(/[\w$]+/g));
  const names = task.names.filter((name) => words.has(name));
  if (names.length === 0) return task.missing;

  const locals = BUILT_INS.filter((name) => words.has(name)).join();
  const variables = implicitGlobals(source).map((name) => `var ${name};`).join("");
  /** @param {string} name */
  const lookUp = (name) => (parses(`var ${name}`) ? `typeof ${name} === "function" ? ${name} : null` : "null");
  const head = `((${locals}) => { ${ListNode} ${TreeNode} ${variables} return function () {\n`;
  const tail = `\n;return { ListNode, TreeNode, Solution: ${lookUp("Solution")},
    names: ${JSON.stringify(names)}, functions: [${names.map(lookUp)}] }; }; })(${locals})`;
  return new vm.Script(head + source + tail, { filename: task.main, lineOffset: 1 - head.split("\n").length });
}

/**
 * Runs the source's top level in a realm.
 * @param {vm.Script} script
 * @param {import("./realm.js").Realm} realm
 * @returns {Solution}
 */
function instantiate(script, realm) {
  return choose(script.runInContext(realm.context)() ?? { names: [] }, realm.context.module?.exports);
}

/**
 * Picks the function among what the source declares and exports.
 * @param {{names: string[], functions: unknown[], Solution: any, ListNode: any, TreeNode: any}} found
 * @param {any} exported
 * @returns {Solution}
 */
function choose(found, exported) {
  const { ListNode, TreeNode } = found;
  /** @type {[unknown, any][]} */
  const candidates = [];
  for (let i = 0; i < found.names.length; i++) {
    candidates.push([undefined, found.functions[i]]);
    candidates.push([undefined, exported?.[found.names[i]]]);
  }
  if (found.Solution) {
    const instance = new found.Solution();
    for (let i = 0; i < found.names.length; i++) {
      candidates.unshift([found.Solution, found.Solution[found.names[i]]]);
      candidates.unshift([instance, instance[found.names[i]]]);
    }
  }
  const match = candidates.find(([, method]) => typeof method === "function");
  return { ListNode, TreeNode, call: match && ((args) => Reflect.apply(match[1], match[0], args)) };
}

/**
 * Writes what was thrown, keeping only the student's frames.
 * @param {unknown} failure
 */
function describeFailure(failure) {
  if (!util.types.isNativeError(failure) || typeof failure.stack !== "string") {
    return `Uncaught ${util.inspect(failure)}\n`;
  }
  const lines = failure.stack.split("\n");
  const message = lines.filter((line) => !line.startsWith("    at "));
  const frames = lines.filter((line) => /^ {4}at (.* \()?(file:\/\/)?\/box\/src\//.test(line));
  return [...message, ...frames.slice(0, MAX_FRAMES)].join("\n") + "\n";
}

module.exports = { ListNode, TreeNode, choose, compile, describeFailure, instantiate };
