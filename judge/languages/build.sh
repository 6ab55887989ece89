#!/bin/sh
# Builds a scripted program in the working folder. Arguments: its sources' folder, the folder of its tools.
PATH=$2:$PATH
cp -R "$1/." . || exit
if [ -f build ]; then
    ./build || {
        echo "The build script exited with code $?." >&2
        exit 1
    }
fi
if [ ! -f run ]; then
    echo "The program has no file called run, and no build script made one." >&2
    exit 1
fi
# Only files are kept, so each link becomes what it points to.
find . -type l -exec sh -c 'cp -RL "$1" "$1.copy" && rm "$1" && mv "$1.copy" "$1"' link {} \;
