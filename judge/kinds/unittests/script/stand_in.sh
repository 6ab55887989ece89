#!/bin/sh
# Stands in, under each of their names, for the commands that a grader's scripts use as root or with a network.
name=${0##*/}

# The command of this name that comes later on the path.
real() { PATH=${PATH#*"${0%/*}":} command -v "$name" || echo "/usr/bin/$name"; }

# What was asked for is looked at only in the check before publishing.
ask() { printf '%s\t%s\t%s\n' "$PWD" "$name" "$*" >>/tmp/.asked; }

case $name:${1:-}:${2:-} in
python*:-m:pip | python*:-m:ensurepip)
	shift 2
	name=pip
	ask "$@"
	;;
python*:-m:venv) exec /add-on/bin/python3 "$@" --without-pip --system-site-packages ;;
python*:-m:pytest | python*:-m:unittest)
	shift
	exec /add-on/bin/python3 -m gavel_runner.to_the_end "$@"
	;;
python*)
	if [ -n "${GAVEL_CLASSROOM:-}" ]; then
		case ${1:-} in *test*.py) exec /add-on/bin/python3 -m gavel_runner.to_the_end "$@" ;; esac
	fi
	exec /add-on/bin/python3 "$@"
	;;
pytest:* | py.test:* | pytest-3:*) exec /add-on/bin/python3 -m gavel_runner.to_the_end pytest "$@" ;;
java:*) exec "$(real)" -XX:+UseSerialGC -XX:MaxRAM=1g -XX:MaxRAMPercentage=50 "$@" ;;
javac:*) exec "$(real)" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmx400m "$@" ;;
chmod:*) "$(real)" "$@" 2>/dev/null || true ;;
sudo:* | runuser:* | su:*)
	while [ $# -gt 0 ]; do
		case $name:$1 in
		su:-c | runuser:-c) exec /bin/bash -c "$2" ;;
		*:-u | *:-g | *:-s) shift 2 ;;
		*:--) shift && break ;;
		*:-* | su:* | runuser:*) shift ;;
		*) break ;;
		esac
	done
	[ $# -eq 0 ] || exec env "$@"
	;;
npm:install:* | npm:i:* | npm:ci:* | git:clone:* | git:pull:*) ask "$@" ;;
npm:* | git:*) exec "$(real)" "$@" ;;
*) ask "$@" ;;
esac
