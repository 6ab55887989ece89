package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gavel/store/storetest"
)

func TestAnAssignmentFromInitToSubmit(t *testing.T) {
	t.Parallel()
	site := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t)).serve("--languages=python")
	grace := newOperator(t).with("GAVEL_URL="+site.url, "GAVEL_TOKEN="+adminToken)
	grace.run(0, "problem", "init", "gaps", "--kind=unit_tests")
	grace.save("gaps/starter/posts.csv", strings.Repeat("1,", 200_000)) // too large to be handed in
	wantText(t, grace.run(0, "problem", "verify", "gaps"), "hidden tests     tests/test_hidden.py", "The package is sound")
	wantText(t, grace.run(1, "check", "gaps", "gaps/starter"), "FAILED       0/1  Corners.test_posts_in_any_order", "gaps.py, line 3")
	wantText(t, grace.run(0, "problem", "push", "gaps"), "solution/gaps_solution.py, as gaps.py", "Published version")

	site.request(201, "POST", "/api/v1/users", `{"username": "ada", "role": "student"}`)
	created := site.request(201, "POST", "/api/v1/users/ada/tokens", `{"name": "laptop", "scopes": ["read", "submit"]}`)
	ada := newOperator(t).with("GAVEL_URL="+site.url, "GAVEL_TOKEN="+regexp.MustCompile(`"token":"([^"]+)"`).FindStringSubmatch(created)[1])
	wantText(t, ada.run(0, "starter", "gaps"), "gavel submit gaps gaps")
	wantText(t, ada.run(1, "starter", "gaps"), "is not empty")
	wantText(t, ada.run(1, "starter", "chess"), `there is no problem "chess"`)
	if tests, err := os.ReadDir(filepath.Join(ada.home, "gaps/tests")); err != nil || len(tests) != 1 {
		t.Errorf("the starter has the tests %v: %v", tests, err)
	}
	ada.save("gaps/gaps.py", "def widest_gap(posts):\n    return posts[1] - posts[0]\n")
	output := ada.run(1, "submit", "gaps", "gaps")
	wantText(t, output, "passed       1/1  Corners.test_posts_in_one_place", "Expected   5\n  Actual     3", "gaps.py, line 2", "tests/test_visible.py, line 10")
	if strings.Contains(output, "test_hidden.py") {
		t.Errorf("a hidden test is explained:\n%s", output)
	}
	wantText(t, ada.run(1, "submit", "gaps", ada.save("gap.py", "def widest_gap(posts): pass")), `need the file "gaps.py"`)
}
