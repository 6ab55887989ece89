package sandbox

import (
	"strings"
	"testing"
)

func TestGuardTypistIsCalledOnlyWhenTheProgramWaitsForInput(t *testing.T) {
	box := guardBox(t, openSandbox(t), Spec{})
	long := strings.Repeat("x", 200_000)
	for script, want := range map[string]string{
		`printf 'a? '; read a; printf 'b? '; read b; echo $a$b`:           "a? <1>b? <2>12\n",
		`printf a; sleep 0.05; printf b; sleep 0.05 | cat; read a; echo`:  "ab<1>\n",
		`printf 'all: '; wc -c </dev/stdin`:                               "all: <1><2><long><end>200005\n",
		`(while :; do :; done) & printf 'a? '; read a; echo $a`:           "a? <1>1\n",
		`(i=0; while [ $i -lt 300 ]; do i=$((i+1)); done; echo) & read a`: "\n<1>",
		`echo deaf`: "deaf\n",
	} {
		var seen strings.Builder
		lines := []struct{ name, text string }{{"<1>", "1\n"}, {"<2>", "2\n"}, {"<long>", long + "\n"}, {"<end>", ""}}
		command := Command{Args: []string{"/bin/sh", "-c", script}, Env: []string{"PATH=/usr/bin:/bin"}, Forward: &seen, Typist: func() []byte {
			line := lines[0]
			lines = lines[1:]
			seen.WriteString(line.name)
			return []byte(line.text)
		}}
		if r := must(box.Run(t.Context(), command, limits)); seen.String() != want || r.Exceeded != NoLimit {
			t.Errorf("%s: saw %q, want %q: %s", script, seen.String(), want, describe(r))
		}
	}
}
