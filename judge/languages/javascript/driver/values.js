// Turns JSON into arguments, and results into JSON. A test may have changed
// its realm's prototypes, so its arrays are walked by index.
"use strict";

const util = require("node:util");

/**
 * A kind inside depth levels of list. The kind "bigint" is a long that a number cannot hold.
 * @typedef {{kind: string, depth: number}} Shape
 * @typedef {import("./solution.js").Solution} Solution
 */

/** @type {Record<string, string[] | undefined>} */
const LINKS = { list_node: ["next"], tree_node: ["left", "right"] };

/** Thrown for a result that has no written form. */
class Unwritable extends Error {}

/**
 * @param {string} call
 * @param {Shape[]} params
 * @param {(text: string) => unknown[]} parse
 * @param {Solution} solution
 */
function decodeArguments(call, params, parse, solution) {
  const exact = params.some(({ kind }) => kind === "bigint");
  if (exact) {
    // JSON.parse would round long numbers, so they pass as strings.
    call = call.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[-+.\deE]{16,}/g, (token) => (token[0] === '"' ? token : `"${token}"`));
  }
  const values = parse(call);
  return params.map(({ kind, depth }, i) => {
    const links = LINKS[kind];
    if (links) {
      const Node = kind === "list_node" ? solution.ListNode : solution.TreeNode;
      return convert(values[i], depth, (items) => buildNodes(items, Node, links));
    }
    if (kind === "bigint") return convert(values[i], depth, BigInt);
    return exact && (kind === "long" || kind === "float") ? convert(values[i], depth, Number) : values[i];
  });
}

/**
 * Replaces what lies depth levels down.
 * @param {any} value
 * @param {number} depth
 * @param {(item: any) => unknown} change
 * @returns {unknown}
 */
function convert(value, depth, change) {
  if (depth === 0) return change(value);
  for (let i = 0; i < value.length; i++) value[i] = convert(value[i], depth - 1, change);
  return value;
}

/**
 * Takes values in level order; a list is a tree with one link.
 * @param {(number | null)[]} values
 * @param {Solution["ListNode"]} Node
 * @param {string[]} links
 */
function buildNodes(values, Node, links) {
  const nodes = [];
  for (let i = 0; i < values.length; i++) {
    if (values[i] === null) continue;
    const node = new Node(values[i]);
    node.val = values[i];
    for (const link of links) node[link] = null;
    if (i > 0) nodes[Math.floor((i - 1) / links.length)][links[(i - 1) % links.length]] = node;
    nodes.push(node);
  }
  return nodes[0] ?? null;
}

/**
 * A node that two parents share is no cycle. The walk keeps its own stack, as a list may be very long.
 * @param {any} root
 * @param {string[]} links
 */
function hasCycle(root, links) {
  const followed = new Map([[root, 0]]);
  for (const path = [root]; path.length > 0; ) {
    const node = path[path.length - 1];
    const next = followed.get(node) ?? 0;
    followed.set(node, next + 1);
    if (next === links.length) {
      path.pop();
      continue;
    }
    const child = node[links[next]];
    if (!child) continue;
    const seen = followed.get(child);
    if (seen === undefined) path.push(child);
    else if (seen <= links.length) return true;
  }
  return false;
}

/**
 * Returns the values in level order, without trailing nulls.
 * @param {any} root
 * @param {string[]} links
 */
function flattenNodes(root, links) {
  if (hasCycle(root, links)) throw new TypeError(`the returned ${links.length === 1 ? "list" : "tree"} has a cycle`);
  const nodes = [root];
  for (const node of nodes) {
    if (node) nodes.push(...links.map((link) => node[link]));
  }
  while (!nodes[nodes.length - 1]) nodes.pop();
  return nodes.map((node) => (node ? node.val : null));
}

/**
 * @param {any} value
 * @param {string} kind
 * @param {number} depth
 * @returns {string}
 */
function encode(value, kind, depth) {
  const links = depth === 0 && LINKS[kind];
  if (value === null) return links ? "[]" : "null";
  if (typeof value === "string") return JSON.stringify(value);
  if (kind === "bool" && depth === 0 && Number.isInteger(value)) return String(value !== 0);
  if (typeof value === "number" && kind === "long" && Number.isInteger(value)) return String(BigInt(value));
  if (typeof value !== "object" && typeof value !== "function" && typeof value !== "symbol") return String(value);
  if (Array.isArray(value) || util.types.isTypedArray(value)) {
    if (depth >= 0 && !links) {
      const items = [];
      for (let i = 0; i < value.length; i++) items.push(encode(value[i], kind, depth - 1));
      return `[${items.join()}]`;
    }
    throw new Unwritable(links ? "an array in place of a node" : "an array nested too deeply");
  }
  if (links && "val" in Object(value)) return encode(flattenNodes(value, links), "int", 1);
  throw new Unwritable(util.inspect(value, { breakLength: Infinity }).replaceAll("\n", " "));
}

/**
 * @param {unknown} value
 * @param {Shape} shape
 */
function encodeResult(value, { kind, depth }) {
  try {
    return encode(value, kind, depth);
  } catch (error) {
    if (error instanceof Unwritable) return error.message;
    throw error;
  }
}

module.exports = { decodeArguments, encodeResult };
