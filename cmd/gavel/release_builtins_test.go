package main

import (
	"encoding/json"
	"testing"

	"gavel/problems/builtin"
)

// TestWhatEarlierReleasesStoredOpensWhole shows that no grade moves.
func TestAnUpgradeStrengthensTheBuiltInsAndMovesNoAssignment(t *testing.T) {
	t.Parallel()
	const release = "testdata/releases/b11ac50"
	var was recordedSite
	must(t, json.Unmarshal(contentOf(t, release+"/site.json"), &was))
	o := newOperator(t).with("GAVEL_ADMIN_TOKEN=" + adminToken)
	restoreBackup(o, release)
	site := o.serve("--workers=0")
	for _, shipped := range builtin.All() {
		var problem struct {
			Version int
			Limits  map[string]struct {
				TimeMS int `json:"time_ms"`
			}
		}
		var tests struct{ Items []struct{} }
		was.get(site, "grace", "/problems/"+shipped.Slug, &problem)
		was.get(site, "grace", "/problems/"+shipped.Slug+"/tests?limit=200", &tests)
		if problem.Version < 2 || problem.Limits["c"].TimeMS != shipped.Problem.Limits.TimeMS || len(tests.Items) < len(shipped.Tests) {
			t.Errorf("%s is %+v, with %d of %d tests", shipped.Slug, problem, len(tests.Items), len(shipped.Tests))
		}
	}
	var late struct {
		Problems []struct {
			Version int
			Newer   int `json:"newer_version"`
		}
	}
	if was.get(site, "grace", "/courses/cs101/assignments/late", &late); late.Problems[0].Version != 1 || late.Problems[0].Newer != 2 {
		t.Errorf("the assignment of Nim has %+v", late.Problems)
	}
}
