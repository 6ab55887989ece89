package insights

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"

	"gavel/judge/analysis/counterexample"
	"gavel/problems/builtin"
	"gavel/web/internal/app/catalog"
)

func TestSearchesAreMergedAndCapped(t *testing.T) {
	nim, _ := builtin.Find("nim-game")
	var outcomes []outcome
	add := func(input, failure string) {
		o := outcome{program: program{SubmissionIds: make([]uuid.UUID, 2)}, failure: failure}
		o.Counterexample = counterexample.Counterexample{Found: true, Tried: 1, Input: []byte(input), Expected: []byte("true")}
		outcomes = append(outcomes, o)
	}
	for n := range MaxProposals + 2 {
		add(fmt.Sprintf(`{"n":%d}`, n+1), "")
	}
	add(`{"n":999}`, "")
	add(`{ "n": 999 }`, "")
	add("", "the reference crashed")
	add("", "the reference crashed")

	var found findings
	if err := found.addSearches(catalog.Version{Problem: nim.Problem}, outcomes); err != nil {
		t.Fatal(err)
	}
	if len(found.Proposals) != MaxProposals || found.Omitted != 3 || found.Searched != MaxProposals+4 {
		t.Errorf("%d proposals and %+v", len(found.Proposals), found.Summary)
	}
	if first := string(found.Proposals[0].Input); first != `{"n":999}` {
		t.Errorf("%s comes before the input that two programs led to", first)
	}
	if !slices.Equal(found.Gaps, []Gap{{4, "the reference crashed"}}) {
		t.Errorf("the gaps are %v", found.Gaps)
	}
}
