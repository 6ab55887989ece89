package rust

import (
	"strings"
	"testing"
)

func TestIdentifier(t *testing.T) {
	for name, want := range map[string]string{
		"canIWin": "can_i_win", "new21Game": "new21_game", "PredictTheWinner": "predict_the_winner",
		"isValidBST": "is_valid_bst", "BSTSize": "bst_size", "nums1": "nums1", "type": "type_",
	} {
		if got := identifier(name); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
}

func TestPath(t *testing.T) {
	for source, want := range map[string]string{
		"impl Solution { fn add_up() {} }":                "Solution::add_up",
		"impl Solution { fn addUp() {} }":                 "Solution::addUp",
		"impl Solution { fn add_up() {} fn addup() {} }":  "Solution::add_up",
		"fn add_up() {} impl Solution { fn add_up() {} }": "Solution::add_up",
		"fn total() {}": "total",
		"fn f<'a>(x: &'a str) { '{'; } fn add_up() {}":          "add_up",
		"impl Solution { fn other() { fn add_up() {} } }":       "",
		`/* /* */ fn add_up */ const S: &str = r#"" fn total"#`: "",
	} {
		if got := readOutline([]byte(source)).path([]string{"addUp", "total"}); got != want {
			t.Errorf("%s: %q, want %q", source, got, want)
		}
	}
}

func TestSourceThatBreaksOff(t *testing.T) {
	for _, source := range []string{"fn f() {", "}", "/* /* */", `r#"a"`, strings.Repeat("/*", 100_000)} {
		if readOutline([]byte(source)).complete {
			t.Errorf("%.20s counts as complete", source)
		}
	}
}
