# Runs before a guide's examples. SITE is the server's address, and RESULTS a folder for what each example did.
set -u -o pipefail -o errtrace
trap 'echo "$BASH_COMMAND" >>"$RESULTS/$example.failed"' ERR

curl() { command curl --disable --fail-with-body --noproxy '*' --connect-to "::$SITE" "$@"; }
