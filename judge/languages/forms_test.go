package languages

import (
	"strings"
	"testing"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

// snippet is code that is tried both as a function and as a standard-input program.
// Top starts on line 1, and the body, in which n is 2, on the line after it.
type snippet struct{ language, top, body string }

// Each form has a place for the top and one for the body.
var forms = map[string]struct{ function, stdio string }{
	"c": {
		"TOP\nint addUp(int* nums, int n) { BODY\nreturn 42; }",
		"TOP\nint main(void) { int n; scanf(\"%d\", &n); BODY\nreturn 0; }",
	},
	"cpp": {
		"TOP\nstruct Solution { int addUp(vector<int>& nums) { int n = nums.size(); BODY\nreturn 42; } };",
		"TOP\nusing namespace std; int main() { int n; scanf(\"%d\", &n); BODY\n}",
	},
	"python": {
		"TOP\ndef addUp(nums):\n n = len(nums)\n BODY\n return 42",
		"TOP\ndef main():\n n = int(input())\n BODY\nif __name__ == '__main__': main()",
	},
	"java": {
		"TOP\nclass Solution { int addUp(int[] nums) throws Exception { int n = nums.length; BODY\nreturn 42; } }",
		"import java.util.*; TOP\nclass Main { public static void main(String[] a) throws Exception { int n = 2; BODY\n} }",
	},
	"go": {
		"TOP\nfunc addUp(nums []int) int { n := len(nums); _ = n; BODY\nreturn 42 }",
		"package main; TOP\nfunc main() { n := 2; _ = n; BODY\n}",
	},
	"javascript": {"TOP\nfunction addUp(nums) { const n = nums.length; BODY\nreturn 42; }", "TOP\nconst n = 2; BODY"},
	"rust": {
		"TOP\nimpl Solution { fn add_up(nums: Vec<i32>) -> i32 { let n = nums.len(); BODY\n42 } }",
		"TOP\nfn main() { let n = std::env::args().count() + 1; BODY\n}",
	},
}

// What a function has without asking.
var preludes = map[string]string{
	"c":   "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#line 1\n",
	"cpp": "#include <bits/stdc++.h>\n#line 1\n",
}

// seen is what a student sees of a test.
type seen struct {
	ending         Ending
	stdout, stderr string
}

// try runs a snippet in both forms, under a problem's limits.
func (s snippet) try(t *testing.T, in *Installation, limits problems.Limits, check func(*testing.T, seen)) {
	t.Helper()
	fill := strings.NewReplacer("TOP", s.top, "BODY", s.body).Replace
	t.Run("function", func(t *testing.T) {
		request := kit.Request{Signature: kit.ProofSignature, Files: problems.OneSource(fill(forms[s.language].function)), Limits: limits}
		program, err := in.Compile(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		defer program.Close()
		call, err := program.Call(t.Context(), signatures.Input{[]signatures.Value{int64(40), int64(2)}})
		if err != nil {
			t.Fatal(err)
		}
		check(t, seen{call.Ending, string(call.Stdout), string(call.Stderr)})
	})
	t.Run("stdio", func(t *testing.T) {
		executable, err := in.CompileStdio(t.Context(), oneFile(preludes[s.language]+fill(forms[s.language].stdio)))
		if err != nil {
			t.Fatal(err)
		}
		defer executable.Close()
		outcome := ran(t, executable, Run{Stdin: strings.NewReader("2\n"), Limits: TestLimits(in.Limits(limits))})
		check(t, seen{outcome.Ending, string(outcome.Stdout), string(outcome.Explained())})
	})
}

// prints checks the ending and all of the output.
func prints(ending Ending, want string) func(*testing.T, seen) {
	return func(t *testing.T, got seen) {
		t.Helper()
		if got.ending != ending || got.stdout != want {
			t.Errorf("ending %d and %.300q, want %d and %q\n%.2000s", got.ending, got.stdout, ending, want, got.stderr)
		}
	}
}
