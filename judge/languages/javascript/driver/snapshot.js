// What a standard-input program's start-up snapshot holds: the modules behind standard input and output.
"use strict";

require("node:stream");
require("node:net");
