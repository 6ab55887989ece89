id: javascript
name: JavaScript
extensions: [.js, .cjs, .mjs]
main: [main.js, main.mjs, main.cjs, index.js, index.mjs, index.cjs]
run: [node, "{main}"]
time_factor: 2
extra_memory_mb: 160 # Node, the young generation and a full stack
slow_to_fill: true
probe: |
  console.log("ok");
starter: |
  const lines = require("fs").readFileSync(0, "utf8").split("\n");

  // Print the answer with console.log.
