package api_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gavel/web/internal/api/oapi"
)

// drawNim returns a random sheet's ID and its right answers.
func drawNim(c client) (id string, answers []string) {
	c.t.Helper()
	sheet := decode[oapi.Sheet](c.post("/problems/nim-game/sheets", `{"from": "random", "count": 4}`).want(201).without("expected"))
	for _, question := range sheet.Questions {
		var input struct{ N int }
		if err := json.Unmarshal(question.Input, &input); err != nil {
			c.t.Fatal(err)
		}
		answers = append(answers, fmt.Sprint(input.N%4 != 0))
	}
	return sheet.ID.String(), answers
}

func sheetBody(id string, answers ...string) string {
	return fmt.Sprintf(`{"sheet": %q, "answers": [%s]}`, id, strings.Join(answers, ","))
}

func TestSheet(t *testing.T) {
	admin := start(t)
	ada, bob := admin.user("ada", "student"), admin.user("bob", "student")
	id, answers := drawNim(ada)
	bob.get("/sheets/" + id).want(404)
	bob.post("/submissions", sheetBody(id, answers...)).want(404)
	ada.post("/submissions", sheetBody(id, answers[:3]...)).want(422, "answers")
	ada.post("/submissions", sheetBody(id, answers[0])).want(422, "answers needs one item for each question: the sheet has 4, and you gave 1")
	ada.post("/submissions", sheetBody(id, "true", `"maybe"`, "null", "true")).want(422, `"field":"answers[1]"`, `"field":"answers[2]"`)
	ada.get("/sheets/"+id).want(200, `"submission":null`, `"from":"random"`).without("expected")

	answers[0] = map[string]string{"true": `"no"`, "false": `" YES "`}[answers[0]]
	graded := ada.post("/submissions", sheetBody(id, answers...)).want(201, `"verdict":"wrong_answer"`, `"passed":3`, `"total":4`, `"score":75`)
	ada.get("/sheets/"+id).want(200, graded.text("id"))

	const path = "/problems/nim-game/sheets"
	ada.post(path, `{"from": "hidden"}`).want(422, `"field":"from"`)
	ada.post(path, `{"from": "random", "count": 100000}`).want(422, `"field":"count"`)
	ada.post(path, `{"from": "random", "count": 0}`).want(422, `"field":"count"`)
}

func TestSheetIsGradedOnce(t *testing.T) {
	ada := start(t).user("ada", "student")
	id, answers := drawNim(ada)
	statuses := map[int]int{}
	for _, r := range ada.race("/submissions", sheetBody(id, answers...)) {
		statuses[r.status]++
	}
	if stored := ada.all("/submissions", "id"); statuses[201] != 1 || statuses[409] != 7 || len(stored) != 1 {
		t.Errorf("statuses %v, stored %v", statuses, stored)
	}
}
