package pages_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

// plainBrowser runs no scripts, since the pages of these walks must work without them.
func plainBrowser(t *testing.T) (*webtest.Site, *browsertest.Browser) {
	t.Helper()
	site := webtest.Start(t)
	b := browsertest.New(t, site.URL)
	b.DisableJavaScript()
	return site, b
}

func TestStudentInBrowser(t *testing.T) {
	t.Parallel()
	_, b := plainBrowser(t)
	b.Visit("/")
	b.Audit("landing")
	b.Click("Create an account")
	b.Audit("sign-up")
	b.Fill("Username", "ada")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Visit("/submissions")
	b.See("No submissions yet")
	b.Audit("history-empty")

	b.Click("Pick a problem")
	b.Click("Predict the Winner")
	b.See("Code judging is off", "gavel worker")
	b.Audit("judging-off")
	b.Click("Answer by hand")
	b.Audit("problem")
	b.Fill("nums", "3, 9, 1, 2")
	b.Toggle(`input[name=answer][value=false]`)
	b.Click("Submit answer")
	b.See("Wrong answer", "nums = [3,9,1,2]", "11")
	b.Audit("result-play")

	b.Click("New sheet")
	b.Audit("sheet")
	for i, question := range b.Texts(".questions pre") {
		b.Toggle(fmt.Sprintf(`input[name="answers[%d]"][value=%s]`, i, solve(t, "predict-the-winner", question)))
	}
	b.Click("Hand in")
	b.See("Accepted", "5 of 5 right")
	b.Audit("result-sheet")

	b.Visit("/problems/new-21-game/answer")
	b.Fill("n", "21")
	b.Fill("k", "17")
	b.Fill("maxPts", "10")
	b.Fill("Your answer", "likely")
	b.PressEnter()
	b.See(`"likely"`)
	b.Audit("problem-refused")
	b.Fill("Your answer", "3/4")
	b.PressEnter()
	b.See("0.75", "0.732778")
	b.Audit("result-chart")

	b.Visit("/problems")
	b.See("Solved", "1 of 2 submissions accepted", "Tried")
	b.Audit("problems")
	b.Visit("/account")
	b.Fill("What it is for", "laptop")
	b.Click("Create token")
	b.See("gavel_", "laptop")
	b.Audit("account")
	b.Visit("/users")
	b.See("Not open to you")
	b.Audit("error")
}

func TestInstructorInBrowser(t *testing.T) {
	t.Parallel()
	site, b := plainBrowser(t)
	student := signedIn(t, site, "ada", access.Student)
	student.answerNim("4", "no")
	student.answerNim("5", "no")
	site.AddUser(t, "grace", access.Instructor)

	b.Visit("/problems/predict-the-winner/tests")
	b.Audit("sign-in")
	b.Fill("Username", "grace")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Fill("nums", "[71,905,13]")
	b.Click("Preview")
	b.See("The test's answer\nfalse")
	b.Audit("tests")
	b.Click("Add test")
	b.See("Added at the end of the list: nums = [71,905,13] gives false")
	b.Visit("/problems/predict-the-winner/tests?order=newest")
	b.Click("Show")
	b.Click("Hide")
	b.See("The test is now hidden")
	b.Toggle(".confirm summary")
	b.Click("Yes, remove it")
	b.See("The test is removed")

	b.Fill("Group 1", "Small")
	b.Fill("Group 1 points", "30")
	b.Fill("Group 2", "Large")
	b.Fill("Group 2 points", "70")
	b.Click("Save groups")
	b.Toggle(".move summary")
	b.Click("Move to Small")
	b.See("The test is now in Small", "1 test")
	b.Audit("tests-grouped")

	b.Click("Import")
	b.Fill("Paste tests", "nums = [-1]")
	b.Click("Preview")
	b.See("Nothing was imported", "Line 1")
	b.Audit("import")
	file := filepath.Join(t.TempDir(), "tests.csv")
	must(t, os.WriteFile(file, []byte("nums;expected\r\n[81,82];true\r\n[81,82];\r\n[83];\r\n"), 0o600))
	b.Fill("Paste tests", "")
	b.Upload("Or choose a file", file)
	b.Click("Preview")
	b.Audit("import-preview")
	b.Click("Import 2 tests")
	b.See("Imported 2 tests. Skipped 1 duplicate.")

	b.Visit("/problems")
	b.See("50% pass rate", "solved by 1 of 1 student")
	b.Audit("problems-staff")
	b.Visit("/submissions")
	b.Click("ada")
	b.See("Accepted", "Wrong answer")
	b.Audit("history")
}

func TestAdministratorInBrowser(t *testing.T) {
	t.Parallel()
	site, b := plainBrowser(t)
	path, err := site.Server.SetupPath(t.Context())
	must(t, err)
	b.Visit(path)
	b.Audit("setup")
	b.Fill("Username", "root")
	b.Fill("Password", webtest.Password)
	b.PressEnter()
	b.Visit("/users")
	b.Fill("Username", "zoe.with.a.rather.long.login@students.example.edu")
	b.Fill("Full name (optional)", "Zoë Ng")
	b.Click("Add user")
	b.Audit("user-link")
	link := b.Texts(".secret")[0]
	b.Click("Back to users")
	b.Audit("users")
	b.Click("zoe.with.a.rather.long.login@students.example.edu")
	b.See("Zoë Ng")
	b.Audit("user")
	b.Visit(link)
	b.Audit("welcome")
	b.Fill("Password", "a password of her own")
	b.PressEnter()
	b.See("Your password is set")

	b.Visit(webtest.Start(t, func(c *web.Config) { c.DisableSignup = true }).URL + "/sign-up")
	b.See("Sign-up is off")
	b.Audit("sign-up-off")
}
