package pages_test

import (
	"fmt"
	"testing"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

func TestPagesSayWhatWorkCountsFor(t *testing.T) {
	site := webtest.Start(t)
	site.StartWorker(t, "python").Stop()
	course := site.AddCourse(t, "games", site.AddUser(t, "grace", access.Instructor), site.AddUser(t, "ada", access.Student))
	week := site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "week"}, "nim-game")
	site.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "quiz", MaxAttempts: 2}, "can-i-win")
	site.AssignSheet(t, week, "predict-the-winner", 1)
	ada, grace := visitor(t, site), visitor(t, site)
	ada.signIn("ada", webtest.Password)
	grace.signIn("grace", webtest.Password)

	ada.get("/problems/nim-game").has("This counts for week")
	ada.post(nimCode, "language", "python", "source", "pass").is(200).has("This counts for week (games/week).", "no running worker has Python")
	grace.get("/submissions").has("No running worker has Python, which holds up 1 submission")
	ada.answerNim("4", "false").has("It does not count for week (games/week), which takes this problem as code")
	ada.post("/problems/can-i-win/code", "language", "python", "source", "my_code").is(403).
		has("quiz (games/quiz) limits attempts", "my_code", `formaction="/courses/games/assignments/quiz/problems/can-i-win/code"`)
	ada.post("/problems/nim-game/starter", "language", "python", "source", "my_code").has("def canWinNim", "my_code")
	ada.post("/problems/nim-game/starter", "language", "python", "source", "my_code", "switch_to", "java").has(`value="java" selected`, "my_code")
	ada.uploadCode("alt.py", "# gr\xf6\xdfe").is(422).has("line 1 is not UTF-8", "typed by hand", `class="own-inputs"><div class="field"><label for="encoding"`)

	sheet := ada.post("/problems/predict-the-winner/sheets", "from", "random").is(200).has("This counts for week")
	for range 2 {
		answer := solve(t, "predict-the-winner", sheet.find(`<pre id="question-1">([^<]+)`))
		result := ada.post(sheet.path, submissions.AnswerField(0), answer).has("1 of 1 right", "This counts for week (games/week).")
		sheet = ada.post(result.find(fmt.Sprintf(`action="([^"]+%s)"`, "/sheet"))).is(200).has("This counts for week")
	}
}
