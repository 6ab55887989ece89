package javascript

import (
	"strings"
	"testing"

	"gavel/problems/signatures"
)

func TestStarterSaysWhichLongsAreBigInts(t *testing.T) {
	long := signatures.Type{Kind: signatures.Long}
	got := starter(signatures.Signature{Name: "f", Returns: long, Params: []signatures.Param{
		{Name: "small", Type: long, Min: "-9007199254740991", Max: "9007199254740991"},
		{Name: "large", Type: long, Min: "0", Max: "9007199254740993"},
		{Name: "open", Type: long, Max: "5"},
	}})
	for _, want := range []string{"{number} small", "{bigint} large", "{bigint} open"} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestNeedsOwnProcess(t *testing.T) {
	for source, want := range map[string]bool{
		"// require a process.\nconst b = new ArrayBuffer(8)": false,
		"process(node); process.exit(0); console.log(1)":      false,
		"const { env } = process":                             true,
		"/* a */ require('fs') /* b */":                       true,
		"setTimeout(f)":                                       true,
	} {
		if got := needsOwnProcess([]byte(source)); got != want {
			t.Errorf("%q: %v, want %v", source, got, want)
		}
	}
}
