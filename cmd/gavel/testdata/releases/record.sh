#!/usr/bin/env bash
# Records what a release stores, for the test that later releases open it. It needs curl, jq, pg_dump, Python and a sandbox.
#
#   record.sh GAVEL_BINARY FOLDER
#
# FOLDER gets the release's backup, a dump of its data folder's database, and site.json: tokens, and what the API answered.
set -euo pipefail
gavel=$(realpath "$1")
mkdir -p "$2"
out=$(realpath "$2")
scratch=$(mktemp -d)
cd "$scratch"
export GAVEL_DATA_DIR=$scratch/data GAVEL_ADMIN_TOKEN=0123456789abcdef0123456789abcdef
unset DATABASE_URL GAVEL_DATABASE_URL

start() {
  : > banner
  "$gavel" serve --listen 127.0.0.1:0 --webhook-allow 127.0.0.1 --languages python "$@" > banner &
  server=$!
  until grep -q Ctrl-C banner; do kill -0 "$server"; sleep 0.2; done
  site=$(grep -om1 'http://127.0.0.1:[0-9]*' banner)
}
stop() { kill "$server"; wait "$server"; }
trap 'stop; rm -rf "$scratch"' EXIT

declare -A tokens=([admin]=$GAVEL_ADMIN_TOKEN)
as() {
  curl -sS --fail-with-body -o answer -H "Authorization: Bearer ${tokens[$1]}" "$site/api/v1$2" "${@:3}" || { cat answer >&2; return 1; }
  cat answer
}
# submit USER ASSIGNMENT PROBLEM SOURCE [SECONDS] prints the submission's ID. Without an assignment it is practice.
submit() {
  jq -n --arg a "$2" --arg p "$3" --arg s "$4" '{problem: $p, language: "python", source: $s} + if $a == "" then {} else {course: "cs101", assignment: $a} end' |
    as "$1" "/submissions?wait=${5:-60}" -d @- | jq -r .id
}
ago() { jq -nr "now - $1 * 3600 | todate"; }

start --workers 1
for user in grace:instructor alan:student ada:student jiri:student edsger:student; do
  name=${user%:*}
  as admin /users -d "{\"username\": \"$name\", \"role\": \"${user#*:}\", \"email\": \"$name@example.edu\", \"password\": \"the password of $name\"}"
  tokens[$name]=$(as admin "/users/$name/tokens" -d '{"name": "laptop"}' | jq -r .token)
done > log
{
  as admin /users/jiri -X PATCH -d '{"name": "Jiří Dvořák"}'
  until as grace /languages | jq -e '.items[] | select(.id == "python")'; do sleep 0.2; done
  as grace /webhooks -d '{"url": "http://127.0.0.1:9/gavel"}' > webhook.json
  hook=/webhooks/$(jq -r .id webhook.json)
  as grace "$hook" -X PATCH -d '{"paused": true}'

  spread='def spread(nums): return max(nums) - min(nums)'
  as grace /problems -d '{"slug": "spread", "title": "Spread", "statement": "The largest number less the smallest.",
    "signature": {"name": "spread", "returns": "int",
      "params": [{"name": "nums", "type": "int[]", "min": 0, "max": 1000, "min_length": 1, "max_length": 20}]},
    "solutions": [{"language": "python", "source": "'"$spread"'"}]}'
  as grace /problems/spread/groups -X PUT -d '{"groups": [{"name": "zero", "points": 30}, {"name": "any", "points": 70}]}'
  as grace /problems/spread/tests -d '{"input": {"nums": [0, 7, 3]}, "visible": true, "group": "zero"}'
  as grace /problems/spread/tests -d '{"input": {"nums": [5, 9, 6]}, "group": "any"}'
  as grace '/problems/spread/publish?wait=60' -X POST | jq -e .published

  # The second test is large enough to be stored as a file.
  total='print(sum(map(int, open(0).read().split())))'
  mkdir -p total/{data/{sample,secret},problem_statement,submissions/accepted}
  echo 'name: Total' > total/problem.yaml
  echo 'Print the sum of the numbers.' > total/problem_statement/problem.tex
  echo "$total" > total/submissions/accepted/total.py
  echo '1 2' > total/data/sample/1.in
  echo 3 > total/data/sample/1.ans
  python3 -c 'print("7 " * 50000)' > total/data/secret/large.in
  echo 350000 > total/data/secret/large.ans
  python3 -m zipfile -c total.zip total
  as grace '/problems/import?slug=total&wait=60' --data-binary @total.zip | jq -e .published

  as grace /courses -d '{"slug": "cs101", "title": "Algorithms", "time_zone": "Europe/Prague"}'
  as grace /courses/cs101/members/alan -X PUT -d '{"role": "assistant"}'
  for name in ada jiri edsger; do as grace "/courses/cs101/members/$name" -X PUT -d '{"role": "student"}'; done
  assign() { as grace /courses/cs101/assignments -d "{\"slug\": \"$1\", \"title\": \"$1\", \"opens_at\": \"$(ago 100)\", $2}"; }
  assign open '"due_at": "2099-01-01T00:00:00Z", "max_attempts": 5,
    "problems": [{"problem": "spread", "points": 10}, {"problem": "total", "points": 20}]'
  assign late '"due_at": "'"$(ago 30)"'", "late": {"percent_per_day": 10, "max_days": 3}, "keep": "last",
    "problems": [{"problem": "nim-game", "points": 10}]'
  as grace /courses/cs101/assignments/late/extensions -d '{"users": ["jiri"], "due_at": "2099-01-01T00:00:00Z", "reason": "Illness"}'

  nim='def canWinNim(n): return n % 4 != 0'
  submit ada open spread "$spread"
  submit ada open total "$total"
  submit jiri open spread 'def spread(nums): return max(nums)'
  submit jiri open total 'print(3)'
  submit ada late nim-game "$nim"
  submit jiri late nim-game "$nim"
  as edsger /submissions -d '{"problem": "predict-the-winner", "input": {"nums": [1, 5, 2]}, "answer": false}'
  as grace /courses/cs101/gradebook/edsger/late/override -X PUT -d '{"points": 4.5, "reason": "Handed in on paper"}'

  as grace /problems/spread/definition | jq '.title = "Spread, reworded" | .statement = "Not published yet."' > edit.json
  as grace /problems/spread/definition -X PUT -d @edit.json
} >> log

stop
start --workers 0
queued=$(submit edsger open total "$total" 0; submit edsger open spread "$spread" 0)

ask() { as "$1" "$2" | jq --arg user "$1" --arg path "$2" '{$user, $path, body: .}'; }
{
  for name in grace alan ada jiri edsger; do ask admin "/users/$name"; done
  for path in /courses/cs101{,/members,/gradebook,/assignments/{open,late,late/extensions}} "$hook"{,/deliveries} \
    /problems/{spread,total}/{definition,versions,tests,groups}; do ask grace "$path"; done
  for name in ada jiri; do
    ask "$name" "/courses/cs101/gradebook/$name"
    for id in $(as "$name" /submissions | jq -r '.items[].id'); do ask "$name" "/submissions/$id"; done
  done
  ask edsger /submissions
  ask ada /problems/spread | jq 'del(.body.starters, .body.limits)' # These come from the release, not from the data.
} > answers.json
for name in "${!tokens[@]}"; do jq -n --arg key "$name" --arg value "${tokens[$name]}" '{$key, $value}'; done |
  jq -cs --slurpfile answers answers.json --slurpfile hook webhook.json --arg queued "$queued" \
    '{tokens: from_entries, webhook: $hook[0] | {id, secret}, queued: $queued | split("\n"), $answers}' > "$out/site.json"

"$gavel" backup "$out/backup"
chmod 644 "$out/backup"
# Without psql's own commands, any client can load it.
pg_dump --rows-per-insert 500 "$(cat data/postgres.url)" | grep -Ev '^\\(un)?restrict ' | gzip -9n > "$out/database.sql.gz"
if [ -f data/secret.key ]; then install -m 644 data/secret.key "$out"; fi
