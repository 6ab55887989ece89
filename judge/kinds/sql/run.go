package sql

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	driver "gavel/judge/languages/sql"
	"gavel/problems"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

// program is a script in its box. No expected row ever enters that.
type program struct {
	*languages.Program
	kind *kind
	// request holds what all of its calls share.
	request driver.Request
}

// Build compiles the statements against the schema, so that an error in them is shown even if every test is hidden.
func (k *kind) Build(ctx context.Context, solution problems.Program, base problems.Limits) (judge.Program, error) {
	installation, err := k.problem.Machine.Installation(ctx, problems.SQLLanguage)
	if err != nil {
		return nil, err
	}
	language, _ := judge.FindLanguage(problems.SQLLanguage) // it is installed
	code, err := language.CleanCode(solution.Code)
	if err != nil {
		return nil, kit.Reject("Not compiled: %v.", err)
	}
	// The driver keeps the time of the statements. The box's limit is for one that it cannot interrupt.
	box := problems.Limits{TimeMS: base.TimeMS + driver.LoadingMS, MemoryMB: base.MemoryMB}
	compiled, err := installation.Compile(ctx, kit.Request{Files: code, Entry: solution.Entry, Limits: box})
	if err != nil {
		return nil, err
	}
	exercise, settings := k.exercise(), k.problem.SQL
	p := &program{Program: compiled, kind: k, request: driver.Request{
		Schema: settings.Schema, Ordered: settings.Ordered, Queries: exercise.Queries, Writes: exercise.Writes, TimeMS: base.TimeMS,
	}}
	if err := p.check(ctx, sqlite.Survey(scriptOf(solution))); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *program) check(ctx context.Context, own sqlite.Script) error {
	if own.Statements == 0 {
		return kit.Reject("There is no statement to run: the file holds only comments.")
	}
	reply, _, err := p.ask(ctx, p.requestFor(driver.Check, ""))
	switch {
	case err != nil:
		return err
	case reply.Cause == driver.BadStatement:
		return kit.Reject("%s", reply.Message)
	case p.request.Queries && !own.Queries:
		return kit.Reject("There is no query: this problem compares the rows of your last SELECT.")
	}
	return nil
}

func (p *program) requestFor(action driver.Action, data string) driver.Request {
	request := p.request
	request.Action, request.Data = action, data
	return request
}

// ask gives the verdict Accepted if the request was carried out. A schema that does not load is an *AuthorError.
func (p *program) ask(ctx context.Context, request driver.Request) (reply driver.Reply, outcome judge.TestOutcome, err error) {
	call, err := p.Call(ctx, signatures.Input{request})
	if err == nil && call.Ending == languages.Returned {
		err = json.Unmarshal(call.Value, &reply)
	}
	if err != nil {
		return reply, outcome, err
	}
	outcome = judge.TestOutcome{Verdict: judge.VerdictOf(call.Ending), TimeMS: reply.TimeMS, MemoryKB: int(call.PeakMemoryBytes >> 10), Stderr: call.Stderr}
	switch {
	case reply.Cause == driver.BadSchema || reply.Cause == driver.BadData && request.Data == "":
		err = &judge.AuthorError{Program: schemaRole, Output: judge.Excerpt([]byte(reply.Message))}
	case reply.Cause == driver.OutOfTime || call.Ending == languages.OutOfTime || reply.TimeMS > request.TimeMS:
		outcome.Verdict, outcome.TimeMS = judge.TimeLimitExceeded, max(reply.TimeMS, request.TimeMS)
		outcome.Stderr = fmt.Appendf(nil, "The statements used more than their %g s of processor time.\n", float64(request.TimeMS)/1000)
	case reply.Cause == driver.TooManyRows || call.Ending == languages.TooMuchOutput:
		outcome.Verdict = judge.OutputLimitExceeded
		outcome.Stderr = fmt.Appendf(nil, "The result has more than %d rows or %d MB: look for a join without a condition, or recursion without an end.\n",
			driver.MostRows, languages.OutputBytes>>20)
	case reply.Cause != "":
		outcome.Verdict, outcome.Stderr = judge.RuntimeError, []byte(reply.Message+"\n")
	}
	return reply, outcome, err
}

const schemaRole = "schema"

// run refuses data that the schema does not take, or whose answer is open, with an *AuthorError.
func (p *program) run(ctx context.Context, action driver.Action, test judge.Test) (driver.Reply, judge.TestOutcome, error) {
	data, err := p.kind.read(ctx, test.Input[0])
	if err != nil {
		return driver.Reply{}, judge.TestOutcome{}, err
	}
	reply, outcome, err := p.ask(ctx, p.requestFor(action, data))
	refusal := func(reason string) error {
		return &judge.AuthorError{Program: judge.ValidatorRole, Input: p.kind.problem.NameTest(test), Reason: reason}
	}
	switch {
	case err != nil:
	case reply.Cause == driver.BadData:
		err = refusal("the schema does not take this data: " + judge.Excerpt([]byte(reply.Message)))
	case reply.Cause == driver.OpenTie:
		err = refusal("this data has several right answers, so a right query could fail on it: a LIMIT picks among rows that tie. " +
			"Change the data, or have the reference's ORDER BY break the tie")
	}
	return reply, outcome, err
}

func (k *kind) read(ctx context.Context, text signatures.Value) (string, error) {
	reader, err := signatures.OpenText(ctx, k.problem.Files, text)
	if err != nil {
		return "", err
	}
	defer reader.Close()
	var all strings.Builder
	_, err = io.Copy(&all, reader)
	return all.String(), err
}

// Test tells how a wrong answer differs in Stderr, as tables. OwnStderr, which an exam shows, stays empty.
func (p *program) Test(ctx context.Context, test judge.Test) (judge.TestOutcome, error) {
	if test.Expected == nil {
		return judge.TestOutcome{}, errors.New("a test has no expected output")
	}
	reply, outcome, err := p.run(ctx, driver.Run, test)
	if err != nil || outcome.Verdict != judge.Accepted {
		return outcome, err
	}
	expected, err := p.kind.read(ctx, test.Expected)
	outcome.Actual = excerpt(reply.Tables)
	if differences := p.kind.compare(sqlite.Parse(expected), reply.Tables); differences != nil {
		outcome.Verdict, outcome.Stderr = judge.WrongAnswer, excerpt(differences)
	}
	return outcome, err
}

func (p *program) Answer(ctx context.Context, test judge.Test) (signatures.Value, judge.TestOutcome, error) {
	return p.answer(ctx, driver.Run, test)
}

func (p *program) answer(ctx context.Context, action driver.Action, test judge.Test) (signatures.Value, judge.TestOutcome, error) {
	reply, outcome, err := p.run(ctx, action, test)
	if err != nil || outcome.Verdict != judge.Accepted {
		return nil, outcome, err
	}
	value, err := signatures.ReadText(ctx, p.kind.problem.Files, strings.NewReader(sqlite.Format(reply.Tables...)))
	return value, outcome, err
}

// excerpt formats as many rows of each table as an outcome has room for, and says how many it left out.
func excerpt(tables []sqlite.Table) []byte {
	for most := 1000; ; most /= 2 {
		var kept []sqlite.Table
		for _, t := range tables {
			left := len(t.Rows) - most
			t.Rows = t.Rows[:min(len(t.Rows), most)]
			if kept = append(kept, t); left > 0 {
				kept = append(kept, sqlite.Table{Caption: fmt.Sprintf("… and %s more", count(left, "row"))})
			}
		}
		if text := sqlite.Format(kept...); len(text) <= judge.KeptAnswerBytes || most == 0 {
			return []byte(text[:min(len(text), judge.KeptAnswerBytes)])
		}
	}
}
