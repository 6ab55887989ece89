// The runner's side of the protocol in package harness, for Jest and node:test.
"use strict";
// Taken now, since tests may mock any of them.
const { readFileSync, readSync, writeSync } = require("node:fs");
const { inspect, stripVTControlCharacters } = require("node:util");
const { stringify } = JSON;
const { exit } = process;
const assert = require("node:assert");

const ORDERS = 3;
const EVENTS = 4;
const MAX_TEXT = 1 << 16;
const ROOT = "/tmp/";

/**
 * @typedef {object} Task
 * @property {string[]} tests the files that hold tests
 * @property {string[]} suite the instructor's files
 * @property {string[]} submission the student's files
 * @property {boolean} runSkipped
 * @property {boolean} usesModules whether any file may be an ES module, or import one
 * @property {string} [jest] the folder of that package
 * @typedef {{status: string, message?: string, expected?: string, actual?: string, trace?: string}} Result
 */

/** @type {Task} */
const task = JSON.parse(readFileSync("/box/task.json", "utf8"));

function readOrders() {
  let text = Buffer.alloc(0);
  while (!text.includes("\n\n")) {
    const chunk = Buffer.alloc(1 << 16);
    const count = readSync(ORDERS, chunk);
    if (count === 0) exit(1);
    text = Buffer.concat([text, chunk.subarray(0, count)]);
  }
  return text.toString().split("\n").slice(0, -2);
}

const [key, ...wanted] = readOrders();

// Or a student's module could replace the assertions.
Object.freeze(assert);
Object.freeze(assert.strict);

/** @param {string} word @param {unknown} value */
function send(word, value) {
  const line = Buffer.from(`\n${key} ${word} ${stringify(value)}\n`);
  for (let done = 0; done < line.length; ) done += writeSync(EVENTS, line, done);
  readSync(ORDERS, Buffer.alloc(1));
}

function finish() {
  send("done", null);
  exit(0);
}

/** The test files that hold a wanted test. */
const files = task.tests.filter((file) => wanted.length === 0 || wanted.some((id) => id.startsWith(file + "::")));

/** Lists the project's lines that a stack names, as FILE:LINE. @param {unknown} stack */
function placesIn(stack) {
  const places = String(stack).matchAll(/(?<=^|[ (]|file:\/\/)\/tmp\/(.+?)(?:\?\d+)?:(\d+)/gm);
  return [...places].filter(([, file]) => !file.includes("node_modules/")).map(([, file, line]) => ({ file, line }));
}

/** Reports whether the project's code that made an error is the student's. @param {Error} error */
function isStudents(error) {
  const file = placesIn(error.stack)[0]?.file;
  return task.submission.some((name) => name === file || encodeURI(name) === file);
}

/** @param {unknown} value */
const show = (value) => inspect(value, { depth: 10, maxArrayLength: 1000, breakLength: 60 }).slice(0, MAX_TEXT);

const comparisons = ["==", "strictEqual", "deepEqual", "deepStrictEqual"];

/** Describes whatever was thrown. @param {any} error @returns {Result} */
function failureOf(error) {
  if (typeof error?.message !== "string") return { status: "errored", message: `The test failed with ${show(error)}` };
  const message = stripVTControlCharacters(error.message.slice(0, MAX_TEXT)).replaceAll(ROOT, "");
  const trace = placesIn(error.stack).map(({ file, line }) => `${file}:${line}`).join("\n");
  if (/^Array buffer allocation failed/.test(message)) return { status: "starved", message, trace };
  if (error.code !== "ERR_ASSERTION" && !("matcherResult" in error) && !/^expect[(.]/.test(message)) {
    return { status: "errored", message: `${error.name}: ${message.replace(/\n+Require stack:[^]*/, "")}`, trace };
  }
  const compared = comparisons.includes(error.operator) ? error : /^.*\)\.(resolves\.|rejects\.)?to(Be|Equal|StrictEqual)\(/.test(message) && error.matcherResult;
  if (compared && "expected" in compared) return { status: "failed", message, trace, expected: show(compared.expected), actual: show(compared.actual) };
  const [, expected, actual] = /^Expected(?: length| value)?: +(.*)\nReceived(?: length| value)?: +(.*)/m.exec(message) ?? [];
  return { status: "failed", message, trace, expected, actual };
}

/** @param {string} file @param {unknown} error */
function reportBroken(file, error) {
  send("broken", { ...failureOf(error), id: file });
}

/** The names inside one file or one describe block. */
class Scope {
  /** @type {Map<string, number>} */
  #uses = new Map();
  /** @type {Map<object, string>} */
  #tables = new Map();

  /** @param {string} prefix */
  constructor(prefix) {
    this.prefix = prefix;
  }

  /** Numbers a title that is taken. The rows of one table share an ID. @param {string} title @param {object} [table] */
  identify(title, table = {}) {
    if (!this.#tables.has(table)) {
      const name = Buffer.from(title.replace(/\p{Cc}/gu, " ")).toString() || "unnamed";
      const uses = (this.#uses.get(name) ?? 0) + 1;
      this.#uses.set(name, uses);
      this.#tables.set(table, this.prefix + name + (uses > 1 ? ` (${uses})` : ""));
    }
    return /** @type {string} */ (this.#tables.get(table));
  }

  /** @param {string} title @param {object} [table] */
  nest(title, table) {
    return new Scope(this.identify(title, table) + " > ");
  }
}

/** The tests of one file, each of which ends with its last case. */
class Tally {
  /** @type {Map<string, {left: number, result: Result}>} */
  #tests = new Map();

  /** Adds a case, and reports whether to run it. @param {string} id @param {boolean} isSkipped */
  add(id, isSkipped) {
    const test = this.#tests.get(id) ?? { left: 0, result: { status: "skipped" } };
    const runs = !isSkipped && (wanted.length === 0 || wanted.includes(id));
    this.#tests.set(id, { ...test, left: test.left + Number(runs) });
    return runs;
  }

  announce() {
    send("found", [...this.#tests.keys()].map((id) => ({ id })));
    for (const [id, test] of this.#tests) {
      if (test.left === 0 && (wanted.length === 0 || wanted.includes(id))) send("end", { ...test.result, id });
    }
  }

  /** @param {string} id @param {Result} result */
  end(id, result) {
    const test = this.#tests.get(id);
    if (!test) return;
    if (test.result.status === "skipped" || (test.result.status === "passed" && result.status !== "skipped")) test.result = result;
    if (--test.left === 0) send("end", { ...test.result, id });
  }
}

module.exports = { ROOT, Scope, Tally, failureOf, files, finish, isStudents, reportBroken, send, task };
