// What node.js does for CommonJS, for ES modules.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = "file:///tmp/";

/** The instructor's files. @type {string[]} */
let suite = [];

/** @param {string[]} data */
export function initialize(data) {
  suite = data;
}

/** @type {import("node:module").ResolveHook} */
export async function resolve(name, context, next) {
  if (name === "node:test") return { url: new URL("node_test.js", import.meta.url).href, shortCircuit: true };
  const found = await next(name, context);
  // A test file's number goes to all that it imports.
  const number = /\?\d+$/.exec(context.parentURL ?? "")?.[0];
  return number && found.url.startsWith(ROOT) && !found.url.includes("?") ? { ...found, url: found.url + number } : found;
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  const path = url.startsWith(ROOT) ? fileURLToPath(url) : "";
  if (!/\.m?js$/.test(path) || path.includes("/node_modules/")) return next(url, context);
  const name = path.slice("/tmp/".length);
  const source = readFileSync(suite.includes(name) ? "/box/src/" + name : path, "utf8");
  // Newer versions of Node tell a module by its syntax too, and so courses leave package.json out.
  const isModule = context.format === "module" || /^\s*(import\s*[\s{*"']\s*[^\s(]|export\s*[\s{*])/m.test(source);
  return isModule ? { format: "module", source, shortCircuit: true } : next(url, context);
}
