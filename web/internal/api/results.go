package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"unicode/utf8"

	"gavel/judge"
	"gavel/problems/formats/transcript"
	"gavel/problems/signatures"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
)

func submissionJSON(s submissions.Submission) oapi.Submission {
	body := oapi.Submission{
		ID: s.ID, Problem: s.Problem, ProblemVersion: s.ProblemVersion, User: s.Username,
		Kind: string(s.Kind), Sheet: s.SheetID, Language: orNull(s.Language), CreatedAt: s.CreatedAt,
		Status: oapi.Status(s.Status), QueuePosition: s.Progress.QueuePosition, Verdict: orNull(oapi.Verdict(s.Verdict)),
		Score: s.Score, Passed: s.Passed, Total: s.Total, TimeMs: s.TimeMS, MemoryKb: s.MemoryKB,
		Source: s.Code.Source(), CompileOutput: judge.Printable(s.CompileOutput), Fault: s.Fault,
		Tests: resultsJSON(s.Version, s.Tests, s.Kind == submissions.KindCode),
	}
	body.Course, body.Assignment, body.Withheld = s.Course, s.Assignment, s.Withheld
	body.Notice, body.WaitingReason, body.Advice = s.Notice, s.Progress.Stall, s.Advice.Text
	body.Changes = paging.Map(s.Changes, verdictChangeJSON)
	for _, group := range s.Groups {
		body.Groups = append(body.Groups, oapi.GroupScore{Name: group.Name, Points: group.Points, Max: group.Max, Passed: group.Passed})
	}
	if s.Code != nil {
		body.Files = filesJSON(s.NamedCode(), "")
	}
	if !utf8.ValidString(body.Source) {
		body.SourceBase64 = []byte(body.Source)
	}
	return body
}

func resultsJSON(version catalog.Version, tests []submissions.TestResult, ofCode bool) []oapi.TestResult {
	return paging.Map(tests, func(test submissions.TestResult) oapi.TestResult {
		result := oapi.TestResult{
			Verdict: oapi.Verdict(test.Verdict), TimeMs: test.TimeMS, MemoryKb: test.MemoryKB, Hidden: test.Hidden, Group: test.Group,
			Name: test.Name, Points: test.Points, Earned: test.Earned, Hint: test.Hint, JudgeMessage: judge.Printable(test.JudgeMessage),
		}
		if !test.Shown {
			return result
		}
		result.Input = version.Signature.EncodeInput(test.Input)
		if test.Expected != nil { // an exam withholds it
			result.Expected = signatures.Encode(test.Expected)
		}
		if actual := actualJSON(test); actual != nil {
			result.Actual = &actual
		}
		if ofCode {
			result.Stdout, result.Stderr = new(judge.Printable(test.Stdout)), new(judge.Printable(test.Stderr))
		}
		if version.PrintsAnswer() { // what it printed is its answer
			result.Stdout = new(judge.Printable(test.Returned))
			if session := transcript.Decode(test.Stdout); session != nil {
				result.Stdout, result.Terminal = new(session.Output(false)), session.Screen()
			}
		}
		if test.Explanation != nil {
			result.Explanation = test.Explanation.Text()
		}
		if test.Failure != nil {
			addFailure(&result, *test.Failure)
		}
		return result
	})
}

func addFailure(result *oapi.TestResult, failure judge.Failure) {
	if result.Message = failure.Message; failure.Expected != nil && failure.Actual != nil {
		result.Expected, result.Actual = signatures.Encode(*failure.Expected), new(json.RawMessage(signatures.Encode(*failure.Actual)))
	}
	if place := failure.InSubmission; place != nil {
		result.File, result.Line = place.File, place.Line
	}
	if place := failure.InTest; place != nil {
		result.InTest = oapi.SourceLine(*place)
	}
}

// actualJSON is nil if the program returned nothing.
func actualJSON(test submissions.TestResult) json.RawMessage {
	switch {
	case test.Actual != nil:
		return signatures.Encode(test.Actual)
	case len(test.Returned) == 0:
		return nil
	case isPlainJSON(test.Returned):
		return test.Returned
	}
	text, _ := json.Marshal(judge.Printable(test.Returned)) // cannot fail for a string
	return text
}

// isPlainJSON keeps out what would make a client refuse the whole response: bad UTF-8, 1e999, deep nesting.
func isPlainJSON(data []byte) bool {
	const maxDepth = 32
	if !utf8.Valid(data) || !json.Valid(data) {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	for depth := 0; depth <= maxDepth; {
		token, err := decoder.Token()
		if err != nil {
			return errors.Is(err, io.EOF)
		}
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
	}
	return false
}
