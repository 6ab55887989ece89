package problems

import (
	"strings"
	"testing"
)

func TestGlobs(t *testing.T) {
	for _, c := range []struct {
		glob, name      string
		matches, covers bool
	}{
		{"secret", "secret/big/1", false, true},
		{"secret/*", "secret/1", true, true},
		{"secret/*", "secret/big/1", false, true},
		{"*/1", "secret/big/1", false, false},
		{"sec", "secret/1", false, false},
		{"secret/{a,b{1,2}}", "secret/b2", true, true},
		{"a,b/{x,y}", "a,b/y", true, true},
		{"a,b/{x,y}", "a", false, false},
		{"a[1]?.py", "a[1]?.py", true, true},
		{"a[1]?.py", "a1x.py", false, false},
		{"{a", "{a", false, false},
	} {
		if matches, covers := MatchGlob(c.glob, c.name), GlobCovers(c.glob, c.name); matches != c.matches || covers != c.covers {
			t.Errorf("%s on %s: matches is %t and covers %t", c.glob, c.name, matches, covers)
		}
	}
	for glob, cause := range map[string]string{"{a": "do not match", "a}": "do not match", strings.Repeat("{,}", 60): "at most 4 pairs"} {
		if err := CheckGlob(glob); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", glob, err, cause)
		}
	}
}
