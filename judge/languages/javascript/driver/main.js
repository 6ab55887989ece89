// Serves calls, each in a fresh context. Arguments: the task's file, and a mode:
// "resident"; "once" for a single call that may use Node's own globals; "modules" for a single call
// of a solution that imports its own files; "check" only to compile.
"use strict";

const fs = require("node:fs");
const { compile, describeFailure, instantiate } = require("./solution.js");
const { decodeArguments, encodeResult } = require("./values.js");
const { blockOutput, createRealm, writeAll } = require("./realm.js");

const CALLS = 3;
const REPLIES = 4;
/** Beyond this, a test's garbage is collected on its own clock, lest it count against the next. */
const MAX_LEFTOVER_BYTES = 32 << 20;

/**
 * @typedef {object} Task
 * @property {string} main the path of the file with the function
 * @property {string[]} names what the function may be called
 * @property {import("./values.js").Shape[]} params
 * @property {import("./values.js").Shape} returns
 * @property {string} missing the message for a source without the function
 */

/** @param {string} line */
function reply(line) {
  writeAll(REPLIES, line + "\n");
}

/**
 * Reads without the event loop, so that no timer or callback of a test ever runs.
 * @returns {Generator<string>}
 */
function* calls() {
  const buffer = Buffer.allocUnsafe(1 << 16);
  /** @type {Buffer[]} */
  let chunks = [];
  for (let size; (size = fs.readSync(CALLS, buffer)) > 0; ) {
    chunks.push(Buffer.from(buffer.subarray(0, size)));
    // The judge sends a call only after the last reply, so a line's end is also a read's.
    if (buffer[size - 1] === 0x0a) {
      const line = Buffer.concat(chunks).toString();
      chunks = [];
      yield line;
    }
  }
}

/**
 * @param {import("node:vm").Script} script
 * @param {boolean} withHost
 * @param {Task} task
 * @param {string} call
 * @returns {string} the reply
 */
function test(script, withHost, task, call) {
  const realm = createRealm(withHost); // made here, so that the caller's frame cannot keep it alive
  try {
    return answer(instantiate(script, realm), realm.parse, task, call);
  } catch (failure) {
    return fail(failure);
  }
}

/**
 * @param {import("./solution.js").Solution} solution
 * @param {(text: string) => unknown[]} parse
 * @param {Task} task
 * @param {string} call
 * @returns {string} the reply
 */
function answer(solution, parse, task, call) {
  if (!solution.call) {
    writeAll(2, task.missing);
    return "error";
  }
  return "value " + encodeResult(solution.call(decodeArguments(call, task.params, parse, solution)), task.returns);
}

/**
 * @param {unknown} failure
 * @returns {string} the reply
 */
function fail(failure) {
  const text = describeFailure(failure);
  if (/^RangeError: (Array buffer allocation failed|Invalid string length|(Map|Set) maximum size)/.test(text)) {
    return "memory";
  }
  writeAll(2, text);
  return "error";
}

/** @param {Task} task */
async function serveModules(task) {
  const [call] = calls();
  blockOutput();
  try {
    reply(answer(await require("./modules.js").loadModules(task), JSON.parse, task, call));
  } catch (failure) {
    reply(fail(failure));
  }
  process.exit(0); // without waiting for timers
}

function collectGarbage() {
  const { heapUsed, external } = process.memoryUsage();
  if (heapUsed + external > MAX_LEFTOVER_BYTES) globalThis.gc?.();
}

function main() {
  const [taskPath, mode] = process.argv.slice(2);
  if (mode === "resident") {
    createRealm(false); // the first is the slowest to make
    fs.readSync(CALLS, Buffer.alloc(1)); // the cue
  }
  /** @type {Task} */
  const task = JSON.parse(fs.readFileSync(taskPath, "utf8"));
  if (mode === "modules") return void serveModules(task);
  const script = compile(fs.readFileSync(task.main, "utf8"), task);
  if (typeof script === "string") {
    if (mode === "resident") reply("reject " + JSON.stringify(script));
    else writeAll(2, script);
    process.exit(mode === "resident" ? 0 : 1);
  }
  if (mode === "check") return;
  if (mode === "resident") reply("ready");
  for (const call of calls()) {
    const outcome = test(script, mode === "once", task, call);
    if (mode === "once") {
      reply(outcome);
      process.exit(0); // without waiting for timers
    }
    collectGarbage();
    reply(outcome);
  }
}

main();
