const table = [];
for (let i = 0; i < 75e6; i++) table.push(i);
const half = (n) => table[n] / 2;
// problem: half
// verdict: memory_limit_exceeded
