// Starts Jest in this process, with settings of Gavel's own.
"use strict";
const { ROOT, files, finish, reportBroken, task } = require("./channel.js");
const { createRequire } = require("node:module");
const path = require("node:path");
const { pathToFileURL } = require("node:url");

// The instructor's other settings choose files, reporters and compilers, all of which Gavel does.
const honoured = [
  "automock", "clearMocks", "fakeTimers", "globalSetup", "globals", "injectGlobals", "moduleDirectories", "moduleNameMapper", "modulePaths",
  "resetMocks", "resetModules", "restoreMocks", "setupFiles", "setupFilesAfterEnv", "snapshotFormat", "snapshotSerializers", "testEnvironment",
  "testEnvironmentOptions", "testTimeout",
];

/** @returns {Promise<Record<string, unknown>>} */
async function instructorsSettings() {
  const names = task.suite.filter((name) => /(^|\/)(jest\.config\.([cm]?js|json)|package\.json)$/.test(name) && !name.includes("node_modules/"));
  for (const name of names.sort((a, b) => a.split("/").length - b.split("/").length)) {
    try {
      const loaded = name.endsWith(".json") ? require(ROOT + name) : (await import(pathToFileURL(ROOT + name).href)).default;
      const settings = name.endsWith("package.json") ? loaded.jest : typeof loaded === "function" ? await loaded() : loaded;
      if (!settings) continue;
      const rootDir = path.resolve(ROOT, path.dirname(name), settings.rootDir ?? ".");
      return { rootDir, ...Object.fromEntries(Object.entries(settings).filter(([key]) => honoured.includes(key))) };
    } catch {
      // It needs a package that is not installed, most often for a compiler. The tests may well do without.
    }
  }
  return {};
}

async function main() {
  if (files.length === 0) return;
  const settings = {
    rootDir: ROOT,
    testTimeout: 1e9, // the judge keeps the time
    ...(await instructorsSettings()),
    roots: [ROOT],
    testRegex: ".",
    testPathIgnorePatterns: [],
    testRunner: require.resolve("./jest_file.js"),
    transform: { "^/tmp/.*\\.[cm]?jsx?$": require.resolve("./jest_transform.js") },
    haste: { forceNodeFilesystemAPI: true },
    cacheDirectory: ROOT + ".jest",
    reporters: [],
  };
  const { runCLI } = createRequire(task.jest + "/")("@jest/core");
  const options = { config: JSON.stringify(settings), runTestsByPath: true, runInBand: true, ci: true, cache: false, watchman: false };
  const { results } = await runCLI({ ...options, _: files.map((file) => ROOT + file) }, [ROOT]);
  for (const { testFilePath, testExecError } of results.testResults) {
    const file = testFilePath.slice(ROOT.length);
    if (testExecError && !require("./jest_file.js").reached.has(file)) reportBroken(file, { name: "Error", ...testExecError, message: testExecError.message });
  }
}

main().catch((error) => reportBroken("", error)).then(finish);
