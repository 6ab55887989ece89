package coding

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/web/internal/app/submissions"
)

type groupResult struct {
	judge.GroupScore
	tests []numberedTest
}

func (g groupResult) points() string {
	rounded := func(points float64) float64 { return math.Round(points*1000) / 1000 }
	switch {
	case g.Max > 0:
		return fmt.Sprintf("%g of %g points", rounded(g.Points), rounded(g.Max))
	case g.Points != 0:
		return fmt.Sprintf("%g points", rounded(g.Points))
	}
	return "No points"
}

// byGroup is empty for a submission that passes or fails as a whole.
func byGroup(submission submissions.Submission) []groupResult {
	if len(submission.Groups) > 0 {
		return byPackageGroup(submission)
	}
	groups := submission.Version.Groups
	if len(groups) == 0 {
		return nil
	}
	results := make([]groupResult, len(groups))
	for _, test := range number(submission.Tests) {
		i := judge.GroupOf(groups, test.Group)
		results[i].tests = append(results[i].tests, test)
	}
	for i, group := range groups {
		results[i].GroupScore = judge.GroupScore{Name: group.Name, Max: group.Points}
		if !slices.ContainsFunc(results[i].tests, numberedTest.failed) {
			results[i].Points, results[i].Passed = group.Points, true
		}
	}
	return slices.DeleteFunc(results, func(g groupResult) bool { return len(g.tests) == 0 })
}

// byPackageGroup puts each test in the innermost scored group that holds it. The others, such as samples, come first.
func byPackageGroup(submission submissions.Submission) []groupResult {
	results := []groupResult{{GroupScore: judge.GroupScore{Name: "Other tests", Passed: true}}}
	for _, group := range submission.Groups {
		results = append(results, groupResult{GroupScore: group})
	}
	for _, test := range number(submission.Tests) {
		home := 0
		for i, group := range submission.Groups {
			if strings.HasPrefix(test.Group+"/", group.Name+"/") && (home == 0 || len(group.Name) > len(results[home].Name)) {
				home = i + 1
			}
		}
		results[home].tests = append(results[home].tests, test)
	}
	rest := &results[0]
	if len(rest.tests) == 0 {
		return results[1:]
	}
	if !slices.ContainsFunc(rest.tests, func(t numberedTest) bool { return t.Hidden }) {
		rest.Name = "Samples"
	}
	rest.Passed = !slices.ContainsFunc(rest.tests, numberedTest.failed)
	return results
}
