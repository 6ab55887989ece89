const table = new Array(150e6).fill(1);
const half = (n) => table[n] / 2;
// problem: half
// verdict: memory_limit_exceeded
