package pages_test

import (
	"fmt"
	"testing"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

const (
	noncePattern    = `name="nonce" value="(\w+)"`
	questionPattern = `<pre id="question-\d+">([^<]+)`
	resultPattern   = `href="(/submissions/[\w-]+)"`
	nextPagePattern = `rel="next" href="([^"]+)"`
)

func TestAnswersAreReadAsPeopleMeanThem(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	c.answerNim("5", "True").has("<title>Accepted")
	c.answerNim("5", "yes").has("<title>Accepted")
	c.answerNim("5", " FALSE ").has("<title>Wrong answer")
	for _, answer := range []string{"0,6", ".6", "60%", "3/5"} {
		c.post("/problems/new-21-game/answer", "input.n", "6", "input.k", "1", "input.maxPts", "10", "answer", answer).
			has("<title>Accepted", `role="img"`)
	}
}

func TestARefusedAnswerKeepsWhatWasTyped(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	c.answerNim("77", "<maybe>").is(422).has(`id="answer-error"`, `value="77"`, `value="&lt;maybe&gt;"`)
	c.answerNim("0", "yes").is(422).has(`id="input.n-error"`, `value="0"`, `value="true" checked`)
	c.answerNim("\x00\xfe", "\x00\xfe").is(422)
	c.get("/submissions").has("No submissions yet")
}

func TestADoubleClickSubmitsOnceButAChangedAnswerCounts(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	nonce := c.get("/problems/nim-game/answer").find(noncePattern)
	send := func(answer string) page {
		return c.post("/problems/nim-game/answer", "nonce", nonce, "input.n", "5", "answer", answer).is(200)
	}
	send("false").at(send("false").path)
	send("true").has("<title>Accepted")
	if got := c.get("/submissions").all(resultPattern); len(got) != 2 {
		t.Errorf("submissions: %v, want two", got)
	}
}

func TestASheetIsGradedOnce(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	for _, from := range []string{"random", "tests"} {
		sheet := c.post("/problems/new-21-game/sheets", "from", from).is(200)
		var fields []string
		for i, question := range sheet.all(questionPattern) {
			fields = append(fields, fmt.Sprintf("answers[%d]", i), solve(t, "new-21-game", question))
		}
		right := fields[3]
		fields[3] = "dunno"
		c.post(sheet.path, fields...).is(422).has(`id="answers[1]-error"`, `value="dunno"`, `value="`+fields[1]+`"`)
		fields[3] = right
		result := c.post(sheet.path, fields...).has("<title>Accepted")
		fields[3] = "7"
		c.post(sheet.path, fields...).at(result.path).has("graded once", "<title>Accepted")
		c.get(sheet.path).at(result.path)
	}
}

func TestHistoryPagesKeepTheFilter(t *testing.T) {
	c := signedIn(t, webtest.Start(t), "ada", access.Student)
	c.answerNim("4", "yes")
	for range 27 {
		c.answerNim("5", "yes")
	}
	first := c.get("/submissions?verdict=accepted&problem=nim-game")
	second := c.get(first.find(nextPagePattern)).has("First page").lacks("Next page")
	if a, b := len(first.all(resultPattern)), len(second.all(resultPattern)); a != 25 || b != 2 {
		t.Errorf("pages of %d and %d, want 25 and 2", a, b)
	}
	c.get("/submissions?problem=can-i-win").has("Nothing matches")
}

func TestTheRateLimitKeepsTheForm(t *testing.T) {
	c := signedIn(t, webtest.Start(t, func(c *web.Config) { c.SubmissionsPerMinute = 1 }), "ada", access.Student)
	c.answerNim("5", "yes").is(200)
	c.answerNim("77", "yes").is(429).has(`value="77"`)
	c.post("/problems/nim-game/sheets", "from", "random").is(200)
	c.post("/problems/nim-game/sheets", "from", "random").is(429).has("A little too fast")
}
