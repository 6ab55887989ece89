long long* echoLongs(long long* value, int valueSize, int* returnSize) { return value; }
// problem: echo-longs
// verdict: runtime_error
// shows: set *returnSize
