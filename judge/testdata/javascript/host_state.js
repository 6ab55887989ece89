const util = require("util");
function echoLists(value) {
    if (util.mark || process.env.MARK) return null;
    util.mark = process.env.MARK = 1;
    setInterval(() => {}, 60000);
    process.stdout.write(Buffer.from("written"));
    return value;
}
// problem: echo-lists
// shows: written
