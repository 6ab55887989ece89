// Runs files that are written for node:test.
"use strict";
const { ROOT, files, finish, reportBroken, send, task } = require("./channel.js");
const { load } = require("./node_tree.js");
const { readFileSync } = require("node:fs");
/** @type {any} */
const Module = require("node:module");
const { pathToFileURL } = require("node:url");

const standIn = require("./node_test.js");
const loadModule = Module._load;
Module._load = (/** @type {string} */ name, /** @type {unknown[]} */ ...rest) => (name === "node:test" ? standIn : loadModule.call(Module, name, ...rest));

// The working folder's copy of a test is the student's to overwrite.
const compile = Module.prototype._compile;
Module.prototype._compile = function (/** @type {string} */ text, /** @type {string} */ path, /** @type {unknown[]} */ ...rest) {
  const name = path.slice(ROOT.length);
  return compile.call(this, task.suite.includes(name) ? readFileSync("/box/src/" + name, "utf8") : text, path, ...rest);
};

// Hooks start a thread, which CommonJS can do without.
if (task.usesModules) Module.register(pathToFileURL(require.resolve("./node_hooks.mjs")), { data: task.suite });

async function main() {
  for (const [number, file] of files.entries()) {
    send("load", file);
    // Each file gets fresh modules, as it would in a process of its own.
    for (const path of Object.keys(require.cache)) if (path.startsWith(ROOT)) delete require.cache[path];
    process.chdir(ROOT);
    const url = pathToFileURL(ROOT + file).href + (number > 0 ? `?${number}` : "");
    const run = await load(file, () => (task.usesModules ? import(url) : require(ROOT + file))).catch((error) => reportBroken(file, error));
    await run?.();
    standIn.mock.reset();
  }
}

main().then(finish);
