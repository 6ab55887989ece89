process.stdout.write("Type it all: ");
const [name, ...words] = require("fs").readFileSync(process.stdin.fd, "utf8").trim().split(/\s+/);
const [a, b, ...rest] = words.map(Number);
console.log(`Hello, ${name}\n${a + b}\n${rest.reduce((sum, n) => sum + n)}`);
