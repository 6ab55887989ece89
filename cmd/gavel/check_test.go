package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"gavel/judge"
)

// newStudent is an operator with the programs of testdata/check in their home.
func newStudent(t *testing.T) operator {
	t.Helper()
	o := newOperator(t)
	must(t, os.CopyFS(o.home, os.DirFS("testdata/check")))
	return o
}

func (o operator) save(name, content string) string {
	o.t.Helper()
	must(o.t, os.WriteFile(filepath.Join(o.home, name), []byte(content), 0o600))
	return name
}

func wantEscaped(t *testing.T, output string) {
	t.Helper()
	wantText(t, output, "Runtime error", `\x00\xfe\x1b[2J`, `ValueError: \x1b]0;title\x07`, "line 5")
	if strings.ContainsFunc(output, func(r rune) bool { return r != '\n' && unicode.IsControl(r) || r == unicode.ReplacementChar }) {
		t.Errorf("raw bytes in %q", output)
	}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	o := newStudent(t)
	wantText(t, o.run(0, "check", "nim-game", "right.py"), "Preparing Python", "Accepted: ", "score 100")
	wantText(t, o.run(1, "check", "nim-game", "small_only.py"), "Wrong answer", "Input      n = ", "Expected   true", "Returned   false")
	wantEscaped(t, o.run(1, "check", "nim-game", "noisy.py"))
	wantText(t, o.run(1, "check", "can-i-win", "right.py"), "Compile error", "canIWin")

	right, err := os.ReadFile("testdata/check/right.py")
	must(t, err)
	o.typing("\ufeff"+strings.ReplaceAll(string(right), "\n", "\r\n")).run(0, "check", "nim-game", "-", "--language=Python")
	if _, err := os.Stat(o.dataDir()); err == nil {
		t.Error("check made a data folder")
	}
}

func TestCheckRefusals(t *testing.T) {
	t.Parallel()
	o := newStudent(t)
	wantText(t, o.run(1, "check", "chess", "right.py"), "chess", "nim-game")
	wantText(t, o.run(1, "check", "nim-game", "absent.py"), "absent.py", "no such file")
	wantText(t, o.run(1, "check", "nim-game", o.save("notes.txt", "x")), "--language", "python (.py)")
	wantText(t, o.run(1, "check", "nim-game", "right.py", "-l", "cobol"), `"cobol" is unknown`)
	wantText(t, o.run(1, "check", "nim-game", o.save("empty.py", "\n")), "empty.py: the source is empty")
	wantText(t, o.run(1, "check", "nim-game", o.save("big.py", strings.Repeat("#", judge.MaxSourceBytes+1))), "256 KiB")
}
