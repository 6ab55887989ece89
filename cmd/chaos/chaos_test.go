//go:build linux

package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const runAsChaos = "RUN_AS_CHAOS"

func TestMain(m *testing.M) {
	if os.Getenv(runAsChaos) != "" {
		main()
		return
	}
	m.Run()
}

func TestAShortRunWithEveryFault(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "--seed=1", "--submissions=120")
	cmd.Env = append(os.Environ(), runAsChaos+"=1")
	output, err := cmd.CombinedOutput()
	t.Logf("\n%s", output)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range faults {
		if !strings.Contains(string(output), f.name+" 1") {
			t.Errorf("the fault %q did not strike", f.name)
		}
	}
}

func soundFindings() findings {
	return findings{
		sent:       []*submission{{id: "a", want: "accepted", told: "accepted"}},
		stored:     map[string]stored{"a": {Judgings: []string{"accepted"}, Current: 1, VerdictEvents: 1}},
		shown:      map[string]string{"a": "accepted"},
		deliveries: map[string][]delivery{"a": {{"e", "accepted", true}, {"e", "accepted", true}}},
	}
}

func TestTheCheckerFindsEachBreach(t *testing.T) {
	if breaches := soundFindings().breaches(); len(breaches) > 0 {
		t.Fatalf("a sound run has breaches: %q", breaches)
	}
	storing := func(current, events int, judgings ...string) func(*findings) {
		return func(f *findings) { f.stored["a"] = stored{Judgings: judgings, Current: current, VerdictEvents: events} }
	}
	for want, spoil := range map[string]func(*findings){
		"never acknowledged: 409": func(f *findings) { f.sent[0].refusal = errors.New("409") },
		"acknowledged and lost":   func(f *findings) { delete(f.stored, "a") },
		"shares its ID":           func(f *findings) { f.sent = append(f.sent, f.sent[0]) },
		"submitted twice":         func(f *findings) { f.stored["b"] = f.stored["a"] },
		"[judge_error]":           storing(1, 1, "judge_error"),
		"[queued]":                storing(1, 0, "queued"),
		"[accepted accepted]":     storing(1, 1, "accepted", "accepted"),
		"0 current judgings":      storing(0, 1, "accepted"),
		"2 verdict events":        storing(1, 2, "accepted"),
		"was told wrong_answer":   func(f *findings) { f.sent[0].told = "wrong_answer" },
		"the API shows":           func(f *findings) { f.shown["a"] = "" },
		"no webhook":              func(f *findings) { delete(f.deliveries, "a") },
		"signature":               func(f *findings) { f.deliveries["a"][1].signed = false },
		"said wrong_answer":       func(f *findings) { f.deliveries["a"][1].verdict = "wrong_answer" },
		"several event IDs":       func(f *findings) { f.deliveries["a"][1].eventID = "f" },
		"which is not stored":     func(f *findings) { f.deliveries["b"] = f.deliveries["a"] },
		"left behind: 1 jobs":     func(f *findings) { f.left = []string{"1 jobs"} },
	} {
		f := soundFindings()
		spoil(&f)
		if breaches := strings.Join(f.breaches(), "\n"); !strings.Contains(breaches, want) {
			t.Errorf("want %q, got %q", want, breaches)
		}
	}
}

func TestAStrayProcessIsFound(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "cat")
	echo, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	input, err := cmd.StdinPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("cat did not start")
	}
	// An echo shows that it has its command line.
	_, _ = input.Write([]byte{0})
	_, _ = echo.Read([]byte{0})
	during := strayChildren(0)
	if err := errors.Join(input.Close(), cmd.Wait()); err != nil {
		t.Fatal(err)
	}
	if after := strayChildren(0); len(during) != 1 || len(after) != 0 {
		t.Errorf("strays while it ran: %q; afterwards: %q", during, after)
	}
}
