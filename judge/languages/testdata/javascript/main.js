const depth = require("./depth.js");

const n = Number(require("fs").readFileSync(0, "utf8"));
const mode = process.argv[2];
if (mode === "depth") console.log(depth(n));
if (mode === "crash") console.log(mode.missing.length);
if (mode === "fill") console.log(Array.from({ length: n }, () => Buffer.alloc(1 << 20, 1)).length);
if (mode === "exit") process.exit(n);
