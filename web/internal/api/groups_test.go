package api_test

import (
	"slices"
	"strings"
	"testing"
)

const (
	nimGroups = "/problems/nim-game/groups"
	twoGroups = `{"groups": [{"name": "small", "points": 3}, {"name": "large", "points": 7}]}`
)

func TestGroupsGivePartialScores(t *testing.T) {
	admin := startJudging(t)
	const tests = "/problems/nim-game/tests"
	admin.post(tests, `{"input": "n = 777", "group": "small"}`).want(422, "no groups")
	admin.do("PUT", nimGroups, twoGroups).want(200, `{"name":"small","points":3,"tests":0}`)
	admin.do("PUT", nimGroups, twoGroups).want(200)
	admin.get("/problems/nim-game").want(200, `"version":2`, `"groups":[{"name":"small","points":3}`)
	admin.post(tests, `{"input": "n = 777", "group": "tiny"}`).want(422, "small, large")
	admin.post(tests, `{"input": "n = 777", "group": " Small"}`).want(201, `"group":"small"`)
	admin.post(tests+"/import?group=small", "n = 778\nn = 779").want(201, `"group":"small"`).without("large")
	moved := tests + "/" + admin.post(tests, `{"input": "n = 781"}`).want(201, `"group":"large"`).text("id")
	admin.do("PATCH", moved, `{"group": "small"}`).want(200, `"group":"small"`, `"visible":false`)
	admin.post(submitAndWait, code(t, "small_only.py")).want(201, `"score":30`, `"verdict":"wrong_answer"`, `"group":"small"`)

	renamed := `{"groups": [{"name": "easy", "points": 1, "was": "small"}, {"name": "large", "points": 1}]}`
	admin.do("PUT", nimGroups, renamed).want(200, `{"name":"easy","points":1,"tests":4}`)
	admin.do("PATCH", moved, `{"group": ""}`).want(200, `"group":"large"`)
	admin.get(nimGroups).want(200, `"tests":3}`)
	admin.do("PUT", nimGroups, `{"groups": []}`).want(200, `"groups":[]`)
	admin.post(submitAndWait, code(t, "small_only.py")).want(201, `"score":0`).without(`"group"`)
}

func TestRefusedGroups(t *testing.T) {
	admin := start(t)
	for groups, cause := range map[string]string{
		`null`:                                  "groups is missing",
		`[{"points": 1}]`:                       "group 1: name is missing",
		`[{"name": "a\u0000", "points": 1}]`:    "control characters",
		`[{"name": "a", "points": -1}]`:         "points must be between",
		`[{"name": "a"}]`:                       "no points",
		`[{"name": "a", "point": 1}]`:           "documented shape",
		`[{"name": "a", "was": "b"}]`:           "there is no group",
		`[{"name": "a"}, {"name": "A"}]`:        "given twice",
		"[" + strings.Repeat("{},", 50) + "{}]": "at most 50",
	} {
		admin.do("PUT", nimGroups, `{"groups": `+groups+`}`).want(422, cause)
	}
	admin.get("/problems/nim-game").want(200, `"version":1`)
}

func TestFilteredTests(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	const tests = "/problems/nim-game/tests"
	ids := func(c client, query string) []string { return c.walk(tests+"?limit=3&"+query, "id", func() {}) }
	admin.do("PUT", nimGroups, twoGroups).want(200)
	ungrouped := ids(admin, "")
	added := admin.post(tests, `{"input": "n = 777", "group": "small"}`).want(201).text("id")
	all, newest, visible := ids(admin, ""), ids(admin, "order=newest"), ids(ada, "")
	slices.Reverse(newest)
	hidden := slices.DeleteFunc(slices.Clone(all), func(id string) bool { return slices.Contains(visible, id) })
	for name, lists := range map[string][2][]string{
		"newest first":       {newest, all},
		"visible":            {ids(admin, "visible=true"), visible},
		"hidden":             {ids(admin, "visible=false"), hidden},
		"a group":            {ids(admin, "group=small"), {added}},
		"the last group":     {ids(admin, "group=large"), ungrouped},
		"a student's hidden": {ids(ada, "visible=false"), nil},
		"a student's group":  {ids(ada, "group=small"), nil},
	} {
		if !slices.Equal(lists[0], lists[1]) {
			t.Errorf("%s: got %v, want %v", name, lists[0], lists[1])
		}
	}
	admin.get(tests+"?group=%00").want(422, "group")
	admin.get(tests+"?order=random").want(422, "newest")
}
