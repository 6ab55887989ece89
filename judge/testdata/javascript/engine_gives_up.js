const half = (n) => "a".repeat(2e8).split("").length;
// problem: half
// verdict: runtime_error
// hides: v8::
