package api_test

import (
	"slices"
	"strings"
	"testing"
)

const (
	nimAnswer  = `{"problem": "nim-game", "input": {"n": 4}, "answer": false}`
	nimMistake = `{"problem": "nim-game", "input": {"n": 4}, "answer": true}`
)

func TestAnswers(t *testing.T) {
	ada := start(t).user("ada", "student")
	r := ada.post("/submissions?wait=600", nimMistake).want(201, `"status":"done"`, `"verdict":"wrong_answer"`, `"score":0`,
		`"user":"ada"`, `"input":{"n":4}`, `"expected":false`, `"actual":true`, `"explanation":`)
	if again := ada.get(strings.TrimPrefix(r.header.Get("Location"), "/api/v1") + "?wait=0.5").want(200); string(again.body) != string(r.body) {
		t.Errorf("posted %s, then got %s", r.body, again.body)
	}
	const game = `{"problem": "new-21-game", "input": "n = 6, k = 1, maxPts = 10", "answer": `
	for _, answer := range []string{`0.6`, `6e-1`, `"0,6"`, `"60%"`, `"3/5"`} {
		ada.post("/submissions", game+answer+"}").want(201, `"verdict":"accepted"`, `"score":100`)
	}
	ada.post("/submissions", game+"0.6001}").want(201, `"verdict":"wrong_answer"`)
	ada.post("/submissions", game+`"NaN"}`).want(422, `"field":"answer"`)
	ada.post("/submissions", game+`null}`).want(422, `"field":"answer"`)
	ada.post("/submissions", `{}`).want(422, "problem", "sheet")
	id, _ := drawNim(ada)
	ada.post("/submissions", game+`1, "sheet": "`+id+`"}`).want(422, "sheet")
	ada.post("/submissions", game+`1, "answers": [1]}`).want(422, "answers")
	ada.post("/submissions", `{"sheet": "7", "answers": []}`).want(422, "sheet must be a UUID")
}

func TestSubmissionsAreListedForThoseWhoMaySeeThem(t *testing.T) {
	admin := start(t)
	ada, bob, teacher := admin.user("ada", "student"), admin.user("bob", "student"), admin.user("teacher", "instructor")
	right, wrong := ada.post("/submissions", nimAnswer).text("id"), ada.post("/submissions", nimMistake).text("id")
	bobs := bob.post("/submissions", `{"problem": "predict-the-winner", "input": "[1,5,2]", "answer": "no"}`).want(201).text("id")
	for query, want := range map[string][]string{
		"": {bobs, wrong, right}, "user=ADA": {wrong, right}, "problem=predict-the-winner": {bobs},
		"verdict=accepted": {bobs, right}, "user=ada&verdict=accepted&problem=nim-game": {right},
	} {
		if got := teacher.walk("/submissions?"+query, "id", func() {}); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", query, got, want)
		}
	}
	bob.get("/submissions").want(200, bobs).without(right, wrong, `"ada"`)
	bob.get("/submissions?user=ada").without(right, wrong)
	bob.get("/submissions/" + right).want(404).without("nim-game")
	bob.get("/submissions/" + right + "/events").want(404).without("nim-game")
	teacher.get("/submissions/"+right).want(200, `"user":"ada"`)
}

func TestIdempotencyKey(t *testing.T) {
	admin := start(t)
	ada, bob := admin.user("ada", "student").with("Idempotency-Key", "k"), admin.user("bob", "student").with("Idempotency-Key", "k")
	sheet, answers := drawNim(bob)
	for _, each := range []struct {
		client
		body string
	}{{ada, nimAnswer}, {bob, sheetBody(sheet, answers...)}} {
		replies := each.race("/submissions", each.body)
		stored := each.all("/submissions", "id")
		if len(stored) != 1 {
			t.Fatalf("stored %v", stored)
		}
		for _, r := range append(replies, each.post("/submissions", strings.ReplaceAll(each.body, ": ", ":"))) {
			r.want(201, stored[0])
		}
		each.post("/submissions", nimMistake).want(422, "Idempotency-Key")
	}
	// A refused request does not use up its key.
	retry := ada.with("Idempotency-Key", "another")
	retry.post("/submissions", strings.Replace(nimAnswer, "false", `"perhaps"`, 1)).want(422)
	retry.post("/submissions", nimAnswer).want(201)
}

func TestStudentsAreRateLimited(t *testing.T) {
	admin := start(t)
	ada, sent := admin.user("ada", "student"), 0
	first := ada.with("Idempotency-Key", "k").post("/submissions", nimAnswer).want(201).text("id")
	for ada.post("/submissions", nimAnswer).status == 201 {
		if sent++; sent > 10*submissionsPerMinute {
			t.Fatal("no limit")
		}
	}
	// The document requires Retry-After of every 429. The allowance may have just refilled by one.
	if ada.post("/submissions", nimAnswer).status != 429 {
		ada.post("/submissions", nimAnswer).want(429, "try again")
	}
	ada.with("Idempotency-Key", "k").post("/submissions", nimAnswer).want(201, first)
	admin.user("bob", "student").post("/submissions", nimAnswer).want(201)
	teacher := admin.user("teacher", "instructor")
	for range sent + 5 {
		teacher.post("/submissions", nimAnswer).want(201)
	}
}
