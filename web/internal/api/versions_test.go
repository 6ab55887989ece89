package api_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

const stars = "/problems/stars"

func TestADraftsReferenceAnswersNoLiveTest(t *testing.T) {
	admin := startJudging(t)
	grace, ada := admin.user("grace", "instructor"), admin.user("ada", "student")
	const right = "print(int(input()) * '*')"
	grace.post("/problems", fmt.Sprintf(`{"slug": "stars", "title": "Stars", "kind": "stdio", "solutions": [{"language": "python", "source": %q}]}`, right)).want(201)
	grace.post(stars+"/tests/import?visible=true", "input\n1\n2\n").want(201, `"unpublished":true`)
	grace.post(stars+"/publish?wait=60", "").want(200)
	grace.post(stars+"/tests", `{"input": "\ufeff3\r\n", "expected": "***\r\n"}`).want(201, `"3\n"`).without("unpublished")

	grace.edit(stars, "int(input()) * '*'", "'DRAFT'").want(200)
	grace.post(stars+"/tests", `{"input": "4\n", "visible": true}`).want(201, "DRAFT", `"unpublished":true`)
	ada.get(stars + "/tests").want(200).without("DRAFT")
	ada.post(submitAndWait, pythonFor("stars", right)).want(201, `"score":100`, `"total":3`)
	if got := grace.all(stars+"/tests", "unpublished"); !slices.Equal(got, []string{"", "", "", "true"}) {
		t.Errorf("which tests are unpublished: %q", got)
	}
	grace.get(stars+"/tests?published=true").want(200, `"3\n"`).without("DRAFT", "unpublished")

	grace.do("DELETE", stars+"/draft", "").want(200, `"tests":3`).without("DRAFT")
	grace.post(stars+"/tests", `{"input": "4\n"}`).want(201, `"****\n"`).without("unpublished")
	ada.post(submitAndWait, pythonFor("stars", right)).want(201, `"score":100`, `"total":4`)
}

func TestADraftThatAnExamWithholdsKeepsItsKind(t *testing.T) {
	s := campusOf(startJudging(t))
	s.otto.post("/problems", `{"slug": "stars", "title": "Stars", "kind": "stdio", "solutions": [{"language": "python", "source": "print('*')"}]}`).want(201)
	s.otto.post(stars+"/tests", `{"input": "1\n", "visible": true}`).want(201)
	s.otto.post(stars+"/publish?wait=60", "").want(200)
	s.otto.edit(stars, "'*'", "'DRAFT'").want(200)
	s.grace.do("PUT", "/courses/cs/members/otto", `{"role": "student"}`).want(200)
	s.grace.assignTo("cs", "final", "stars")
	s.grace.do("PATCH", "/courses/cs/assignments/final", `{"exam": true}`).want(200)
	s.otto.get("/drafts").want(200, `"kind":"stdio"`).without("DRAFT")
}

func TestATypoInTheReferenceCanBeUndone(t *testing.T) {
	admin := startJudging(t)
	admin.post("/problems", gapProblem).want(201)
	admin.do("DELETE", gap+"/draft", "").want(409, "no published version")
	admin.post(gap+"/tests/import", "nums\n[9,1]\n[1,2]\n").want(201)
	admin.post(gap+"/publish?wait=60", "").want(200, `"version":2`)
	tests := admin.testsOf(gap)

	admin.edit(gap, "sorted(nums)", "sortd(nums)", "First wording", "Second wording").want(200, `"version":3`, `"tests":0`, "NameError")
	admin.do("DELETE", gap+"/draft", "").want(200, `"version":4`, `"published_version":4`, `"unfit_tests":[]`, "First wording")
	admin.wantTests(gap, tests...)
	admin.get("/drafts").want(200).without("max-gap")

	// The discarded draft comes back with the tests that it had set aside.
	admin.post(gap+"/versions/3/restore", "").want(200, `"version":5`, `"published_version":4`, "Second wording", "NameError")
	admin.edit(gap, "sortd(nums)", "sorted(nums)").want(200, `"unfit_tests":[]`)
	admin.wantTests(gap, tests...)
	admin.post(gap+"/versions/1/restore", "").want(200, `"tests":0`, `"published_version":4`)
	admin.post(gap+"/versions/99/restore", "").want(404, "no version 99")
	admin.post("/problems/nim-game/versions/1/restore", "").want(403, "built in")
}

// ourNim publishes a copy of a built-in problem, which needs no worker.
func (c client) ourNim() string {
	c.t.Helper()
	c.post("/problems/nim-game/copy", `{"slug": "our-nim", "title": "Ours"}`).want(201)
	c.post("/problems/our-nim/publish", "").want(200)
	return "/problems/our-nim"
}

func (c client) assignTo(course, slug, problem string) response {
	c.t.Helper()
	return c.post("/courses/"+course+"/assignments", fmt.Sprintf(
		`{"slug": %q, "title": "Work", "due_at": %q, "problems": [{"problem": %q, "points": 10}]}`, slug, fromNow(time.Hour), problem)).want(201)
}

func TestPublishedWordingReachesAnAssignmentWithoutARejudge(t *testing.T) {
	s := startTerm(t)
	ours := s.teacher.ourNim()
	s.teacher.assignTo("cs", "one", "our-nim")
	const one, assigned = termAssignments + "/one", termAssignments + "/one/problems/our-nim"

	s.teacher.edit(ours, `"title":"Ours"`, `"title":"Mended"`, `"statement":"`, `"statement":"Read this. `).want(200)
	s.ada.get(assigned).want(200, "Ours").without("Mended", "Read this")
	s.teacher.post(ours+"/publish", "").want(200)
	s.ada.get(assigned).want(200, "Mended", "Read this", `"version":1`)
	s.ada.get(one).want(200, "Mended")
	s.teacher.get(one).want(200).without("newer_version")

	// A statement for another function would have students write what their version cannot judge.
	s.teacher.edit(ours, "Mended", "Another task", "canWinNim", "mustLose").want(200)
	s.teacher.post(ours+"/publish", "").want(200)
	s.ada.get(assigned).want(200, "Mended", "canWinNim").without("Another task")
	s.teacher.get(one).want(200, `"newer_version":3`)
}

func TestWhileADraftIsOpenOnlyPublishingChangesWhatStudentsGet(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	ours := admin.ourNim()
	// content leaves out the version's number.
	content := func(c client) string {
		return fmt.Sprint(c.get(ours).want(200).text("title"), string(c.get(ours+"/groups").body), c.all(ours+"/tests", "id"), c.all(ours+"/tests", "visible"))
	}
	live := func() string {
		return fmt.Sprint(content(ada), admin.walk(ours+"/tests?published=true&limit=500", "id", func() {}))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for step := range 40 {
		isOpen, before := strings.Contains(string(admin.get("/drafts").body), "our-nim"), live()
		ids, mayShow := admin.all(ours+"/tests", "id"), !isOpen
		test := ours + "/tests/" + ids[random.IntN(len(ids))]
		switch action := random.IntN(9); action {
		case 0, 1:
			admin.edit(ours, `"title":"`, `"title":"x`).want(200)
			mayShow = false
		case 2:
			admin.post(ours+"/tests", fmt.Sprintf(`{"input": "%d", "visible": true}`, 7000+step)).want(201)
		case 3:
			admin.do("DELETE", test, "").want(204)
		case 4:
			admin.do("PATCH", test, `{"visible": true}`).want(200)
		case 5:
			admin.do("PUT", ours+"/groups", fmt.Sprintf(`{"groups": [{"name": "all", "points": %d}]}`, 1+step)).want(200)
		case 6:
			admin.post(ours+"/versions/1/restore", "").want(200)
			mayShow = false
		case 7:
			admin.do("DELETE", ours+"/draft", "").want(200)
			mayShow = false
		default:
			admin.post(ours+"/publish", "").want(200)
			if got := admin.walk(ours+"/tests?published=true&limit=500", "id", func() {}); !slices.Equal(got, ids) {
				t.Fatalf("step %d published %v, want %v", step, got, ids)
			}
			mayShow = true
		}
		if after := live(); !mayShow && after != before {
			t.Fatalf("step %d changed what students get from\n%s\nto\n%s", step, before, after)
		}
	}
}

func TestADraftNeitherHidesNorShowsATestInAStudentsResult(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	admin.post("/problems", gapProblem).want(201)
	admin.post(gap+"/tests/import?visible=true", "nums\n[987,1,5]\n[1,2]\n").want(201)
	admin.post(gap+"/publish?wait=60", "").want(200)
	result := ada.post(submitAndWait, pythonFor("max-gap", gapUnsorted)).want(201, "[987,1,5]").location()
	test := gap + "/tests/" + admin.all(gap+"/tests", "id")[0]

	admin.edit(gap, "First", "Second").want(200)
	admin.do("PATCH", test, `{"visible": false}`).want(200, `"unpublished":true`)
	ada.get(result).want(200, "[987,1,5]")
	admin.post(gap+"/publish?wait=60", "").want(200)
	ada.get(result).want(200).without("[987,1,5]")
	admin.edit(gap, "Second", "Third").want(200)
	admin.do("PATCH", test, `{"visible": true}`).want(200)
	ada.get(result).want(200).without("[987,1,5]")
}

func TestATestFilesEncodingIsNamed(t *testing.T) {
	admin := start(t)
	admin.post("/problems", `{"slug": "stars", "title": "Stars", "kind": "stdio"}`).want(201)
	const file = "input,expected\nJi\xf8\xed,4\n"
	admin.post(stars+"/tests/import", file).want(422, "line 2 is not UTF-8", `"field":"encoding"`)
	admin.post(stars+"/tests/import?encoding=klingon", file).want(422, "is not known")
	admin.post(stars+"/tests/import?encoding=windows-1250", file).want(201, "Jiří")
}
