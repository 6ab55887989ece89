package api

import (
	"strings"
	"testing"

	"gavel/web/internal/app/submissions"
)

func TestActualIsJSONThatAnyClientReads(t *testing.T) {
	deep := strings.Repeat("[", 100) + strings.Repeat("]", 100)
	for returned, want := range map[string]string{
		``: ``, `null`: `null`, `[1,"a"]`: `[1,"a"]`, `[1,2…`: `"[1,2…"`, `NaN`: `"NaN"`, `1e999`: `"1e999"`,
		"\"\xfe\"": `"\"\\xfe\""`, deep: `"` + deep + `"`,
	} {
		if got := actualJSON(submissions.TestResult{Returned: []byte(returned)}); string(got) != want {
			t.Errorf("%q: got %s, want %s", returned, got, want)
		}
	}
}
