const rl = require("readline/promises").createInterface({ input: process.stdin, output: process.stdout });

async function main() {
    await require("fs/promises").readdir(".");
    console.log("Hello, " + (await rl.question("Name? ")));
    const [a, b] = (await rl.question("Two? ")).split(" ").map(Number);
    console.log(a + b);
    let sum = 0;
    rl.prompt();
    rl.on("line", (line) => (sum += Number(line))).on("close", () => console.log(sum));
}
main();
