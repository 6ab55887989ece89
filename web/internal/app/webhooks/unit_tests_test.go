package webhooks_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/submissions"
)

func shout(body string) problems.Code {
	return problems.Code{{Name: "shout.py", Data: []byte("def shout(text):\n    " + body + "\n")}}
}

func shoutTest(name, word string, visible bool) problems.SuiteFile {
	source := "import unittest\nfrom shout import shout\nclass Shout(unittest.TestCase):\n" +
		"    def " + name + "(self):\n        self.assertEqual(shout('" + word + "'), '" + strings.ToUpper(word) + "')\n"
	return problems.SuiteFile{SourceFile: problems.SourceFile{Name: name + ".py", Data: []byte(source)}, Visible: visible}
}

func TestUnitTestsSendTheirScoreAndNothingOfATest(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	s.StartWorker(t, "python")
	must(s.App.Catalog.CreateProblem(ctx, s.teacher.Actor, "shout", problems.Problem{
		Title: "Shout", Statement: "Shout it.", Signature: signatures.TextSignature(),
		UnitTests: &problems.UnitTests{Files: []problems.SuiteFile{shoutTest("test_basic", "hi", true), shoutTest("test_more", "secret", false)}},
		Solutions: []problems.Solution{{Program: problems.Program{Language: "python", Code: shout("return text.upper()")}}},
	}))
	check := must(s.App.Catalog.AwaitPublication(ctx, must(s.App.Catalog.Publish(ctx, s.teacher.Actor, "shout")), patience))
	if check.PublishedAs == 0 {
		t.Fatalf("not published: %+v", check.Report)
	}

	hook := s.receiver(s.teacher)
	id := must(s.App.Submissions.SubmitCode(ctx, s.ada.Actor, submissions.Code{
		Problem: "shout", Language: "python", Files: shout("print(text); return 'HI'"),
	})).ID
	sent := hook.next()
	sent.status <- http.StatusNoContent
	var got struct {
		Type string
		Data map[string]any
	}
	must(0, json.Unmarshal(sent.body, &got))
	for field, want := range map[string]any{
		"id": id.String(), "problem": "shout", "user": "ada", "language": "python", "verdict": "wrong_answer", "score": 50.0, "passed": 1.0, "total": 2.0,
	} {
		if got.Type != "submission.judged" || got.Data[field] != want {
			t.Errorf("%s has the %s %v, want %v", got.Type, field, got.Data[field], want)
		}
	}
	for _, withheld := range []string{"secret", "test_", "print"} {
		if strings.Contains(strings.ToLower(string(sent.body)), withheld) {
			t.Errorf("the event holds %q: %s", withheld, sent.body)
		}
	}
	hook.wantStored(1)
}
