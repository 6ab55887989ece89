package load

import (
	"context"
	"crypto/rand"
	"embed"
	"fmt"
	"strconv"
	"strings"

	"gavel/cmd/internal/rig"
)

//go:embed programs
var programFiles embed.FS

// heavyShare is how much of its time limit a heavy program uses on an idle machine.
const heavyShare = 0.65

// program is one of the files in programs.
type program struct {
	kind, language, verdict string
	share                   int // of a hundred submissions

	// A heavy program does a fixed amount of work, never one that a clock ends: load must be able to slow it.
	limitMS, steps int
}

var rightPython = program{kind: "right", language: "python", verdict: "accepted", share: 30}

func nightMix() []*program {
	return []*program{
		new(rightPython),
		{kind: "wrong", language: "python", verdict: "wrong_answer", share: 14},
		{kind: "crash", language: "python", verdict: "runtime_error", share: 4},
		{kind: "heavy", language: "python", verdict: "accepted", share: 1, limitMS: 4000, steps: 3e6},
		{kind: "right", language: "javascript", verdict: "accepted", share: 10},
		{kind: "wrong", language: "javascript", verdict: "wrong_answer", share: 4},
		{kind: "right", language: "c", verdict: "accepted", share: 10},
		{kind: "broken", language: "c", verdict: "compile_error", share: 3},
		{kind: "slow", language: "c", verdict: "time_limit_exceeded", share: 2},
		{kind: "heavy", language: "c", verdict: "accepted", share: 3, limitMS: 1000, steps: 5e7},
		{kind: "right", language: "cpp", verdict: "accepted", share: 5},
		{kind: "right", language: "java", verdict: "accepted", share: 5},
		{kind: "right", language: "go", verdict: "accepted", share: 5},
		{kind: "right", language: "rust", verdict: "accepted", share: 4},
	}
}

func languagesOf(mix []*program) (ids []string) {
	for _, p := range mix {
		ids = append(ids, p.language)
	}
	return ids
}

func (p *program) String() string { return p.kind + "." + p.language }

// source differs each time, so that no cache can know it.
func (p *program) source() string {
	text, err := programFiles.ReadFile("programs/" + p.String() + ".txt")
	if err != nil {
		panic(err) // The mix names a file that is not embedded.
	}
	comment := "// "
	if p.language == "python" {
		comment = "# "
	}
	return strings.ReplaceAll(string(text), "STEPS", strconv.Itoa(p.steps)) + comment + rand.Text() + "\n"
}

func (p *program) practice() object {
	return object{"problem": problem, "language": p.language, "source": p.source()}
}

// judgeAlone returns the verdict on an idle site, after fitting a heavy program's work to this machine.
func (p *program) judgeAlone(ctx context.Context, client rig.Client) (submission, error) {
	if p.steps > 0 {
		trial, err := accepted(ctx, client, p.practice())
		if err != nil {
			return trial, err
		}
		p.steps = int(float64(p.steps) * heavyShare * float64(p.limitMS) / float64(max(trial.TimeMS, 1)))
	}
	judged, err := judge(ctx, client, p.practice())
	if err == nil && judged.Verdict != p.verdict {
		err = fmt.Errorf("%s got %s on an idle site, and should get %s", p, judged.Verdict, p.verdict)
	}
	return judged, err
}
