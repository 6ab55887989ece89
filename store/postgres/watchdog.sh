# shellcheck shell=sh
# Stops Postgres when Gavel ends, even by SIGKILL, then removes the folders named as arguments.
#
# Only Gavel can write to standard input, so that pipe closes when Gavel ends. Its last line is the process ID of
# Postgres, or empty if none is running. Descriptor 3 is a pipe that every Postgres process holds open.
trap '' HUP INT TERM

server=
while read -r line; do
	server=$line
done
[ -z "$server" ] || kill -INT "$server"

read -r _ <&3
[ $# -eq 0 ] || rm -rf -- "$@"
