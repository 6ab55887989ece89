package main

import "testing"

func TestSolve(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	for _, c := range []struct{ problem, input, want string }{
		{"predict-the-winner", "nums = [1,5,2]", "false\n"},
		{"predict-the-winner", `{"nums": [1,5,233,7]}`, "true\n"},
		{"new-21-game", "n = 6, k = 1, maxPts = 10", "0.6\n"},
	} {
		if got := o.run(0, "solve", c.problem, c.input); got != c.want {
			t.Errorf("%s %s: %q, want %q", c.problem, c.input, got, c.want)
		}
	}
	if got := o.typing("\uFEFFnums = [1,5,2]\r\n").run(0, "solve", "predict-the-winner", "-"); got != "false\n" {
		t.Errorf("from standard input: %q", got)
	}
	wantText(t, o.run(0, "solve", "new-21-game", "n = 6, k = 1, maxPts = 10", "--explain"), "0.6\n\n", "█")
	wantText(t, o.run(1, "solve", "chess", "n = 1"), `"chess"`, "predict-the-winner")
	wantText(t, o.run(1, "solve", "predict-the-winner", "nums = [-1]"), "nums", "-1", "looks like")
}

func TestVersionAndHelp(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	wantText(t, o.run(0, "version"), "gavel dev (go1.")
	wantText(t, o.run(0), "serve", "solve")
	wantText(t, o.run(2, "slove"), "did you mean", `"solve"`)
}
