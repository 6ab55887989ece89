//go:build linux

package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path"
	"strings"
	"time"

	"gavel/cmd/internal/rig"
)

// programs holds PROBLEM/VERDICT.ENDING.
//
//go:embed testdata
var programs embed.FS

// mix gives each program's share of a hundred submissions. The rest are answers.
var mix = []struct {
	share   int
	program string
}{
	{18, "nim-game/accepted.py"},
	{4, "nim-game/wrong_answer.py"},
	{3, "nim-game/runtime_error.py"},
	{8, "nim-game/accepted.c"},
	{4, "nim-game/compile_error.c"},
	{14, "doubles/accepted.py"},
	{14, "doubles/accepted.c"},
	{3, "doubles/wrong_answer.c"},
	{1, "doubles/time_limit_exceeded.c"},
	{1, "doubles/memory_limit_exceeded.py"},
}

// submission is what a client sends, and what it is told.
type submission struct {
	number int
	what   string
	body   map[string]any
	want   string // the right verdict

	id, told string // told is the verdict, if the acknowledgement had one
	retries  int
	refusal  error // why it was never acknowledged
}

func program(name string) map[string]any {
	source, err := programs.ReadFile("testdata/" + name)
	if err != nil {
		panic(err) // The names are constants.
	}
	return map[string]any{"language": map[string]string{".py": "python", ".c": "c"}[path.Ext(name)], "source": string(source)}
}

func drawSubmission(random *rand.Rand, number int) *submission {
	lot := random.IntN(100)
	for _, entry := range mix {
		if lot -= entry.share; lot < 0 {
			problem, file := path.Split(entry.program)
			body := program(entry.program)
			// No two sources are the same, so no cache of results could answer.
			body["problem"], body["source"] = path.Clean(problem), fmt.Sprint(body["source"], commentOf[path.Ext(file)], number, "\n")
			return &submission{number: number, what: entry.program, body: body, want: strings.TrimSuffix(file, path.Ext(file))}
		}
	}
	stones, answer, want := 1+random.IntN(1000), random.IntN(2) == 0, "wrong_answer"
	if answer == (stones%4 != 0) {
		want = "accepted"
	}
	body := map[string]any{"problem": "nim-game", "input": map[string]int{"n": stones}, "answer": answer}
	return &submission{number: number, what: "answer", body: body, want: want}
}

var commentOf = map[string]string{".py": "# ", ".c": "// "}

// send retries under one key, at the servers in turn, whatever a careful client would retry.
func (s *site) send(ctx context.Context, sub *submission, delay time.Duration) {
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	for sub.refusal = pause(ctx, delay); ctx.Err() == nil; sub.retries++ {
		sub.refusal = s.sendOnce(ctx, sub)
		answer, answered := errors.AsType[*rig.StatusError](sub.refusal)
		if sub.refusal == nil || answered && answer.Status < http.StatusInternalServerError {
			return
		}
		_ = pause(ctx, 8*pollInterval) // The loop's condition sees the end.
	}
}

func (s *site) sendOnce(ctx context.Context, sub *submission) error {
	student := s.students[sub.number%len(s.students)]
	student.URL = "http://" + s.clientLinks[(sub.number/2+sub.retries)%len(s.clientLinks)].address()
	// Two in three wait a little for the verdict, so that faults find requests under way.
	request, err := student.Request(ctx, http.MethodPost, fmt.Sprint("/submissions?wait=", sub.number%3), sub.body)
	if err != nil {
		return err
	}
	request.Header.Set("Idempotency-Key", fmt.Sprint("chaos-", sub.number))
	var acknowledged struct{ ID, Verdict string }
	if err := rig.Send(request, &acknowledged); err != nil {
		return err
	}
	sub.id, sub.told = acknowledged.ID, acknowledged.Verdict
	return nil
}
