# Runs before a guide's examples. RESULTS is a folder for what each example did.
set -u -o pipefail -o errtrace
trap 'echo "$BASH_COMMAND" >>"$RESULTS/$example.failed"' ERR

curl() { command curl --disable --fail-with-body --noproxy '*' --connect-to "::${GAVEL_URL#http://}" "$@"; }
