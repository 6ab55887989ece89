function echoGrid(value) {
    globalThis.kept = Array.from({ length: 30 }, () => new Array(1e6).fill(0.5));
    return value;
}
// problem: echo-grid
