#!/usr/bin/env node
"use strict";
const canWinNim = (n) => n % 4 !== 0;
module.exports = { canWinNim };
// problem: nim-game
