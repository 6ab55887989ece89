#!/bin/sh
"$(dirname "$0")/seven"
python3 -c "print($? * $1)"
rm seven
