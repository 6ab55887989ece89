// Loaded before a program whose input is typed. Once process.stdin has been touched, Node makes reading that pipe fail
// whenever it is empty, which would break readFileSync(process.stdin.fd).
"use strict";

const original = Object.getOwnPropertyDescriptor(process, "stdin");

Object.defineProperty(process, "stdin", {
    ...original,
    get() {
        const stdin = original?.get?.call(process);
        stdin._handle?.setBlocking?.(true);
        return stdin;
    },
});
