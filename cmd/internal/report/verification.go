package report

import (
	"fmt"
	"strings"

	"gavel/judge"
	"gavel/problems/formats/icpc"
)

// Taken lists what each of an assignment's files was taken for.
func Taken(files ...icpc.Taken) string {
	var text strings.Builder
	for _, file := range files {
		fmt.Fprintf(&text, "  %-16s %s", file.Role.Words(), file.Path)
		if file.Name != "" {
			text.WriteString(", as " + file.Name)
		}
		if file.Reason != "" {
			text.WriteString(": " + file.Reason)
		}
		text.WriteString("\n")
	}
	return Safe(text.String())
}

// Verification lists what a package left out, then each check, then the conclusion.
func Verification(r judge.Report, skipped []icpc.Skipped) string {
	var text strings.Builder
	for _, s := range skipped {
		text.WriteString(field("skipped", s.Path+": "+s.Reason))
	}
	counts := map[judge.Level]int{}
	for _, check := range r.Checks {
		counts[check.Level]++
		finding := check.Name + ": " + check.Message
		if check.Input != "" && check.Level != judge.Passed {
			finding += "\nTest: " + check.Input
		}
		text.WriteString(field(string(check.Level), finding))
	}
	conclusion := "The package is sound"
	if !r.Sound() {
		conclusion = "The package is not sound"
	}
	fmt.Fprintf(&text, "\n%s. Passed: %d, warnings: %d, failed: %d, skipped: %d.\n",
		conclusion, counts[judge.Passed], counts[judge.Warning], counts[judge.Failed], len(skipped))
	return Safe(text.String())
}
