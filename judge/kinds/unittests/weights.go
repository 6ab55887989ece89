package unittests

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/frameworks"
)

// weigh shares the points of each of a Classroom repository's commands among the tests that it selects. If a command
// selects none, the tests stay as they are, and that command is returned.
func weigh(suite problems.Code, tests []judge.Test) (unmatched string) {
	var config struct {
		Tests []struct {
			Run    string
			Points json.Number
		}
	}
	i := slices.Index(suite.Names(), frameworks.ClassroomPointsFile)
	if i < 0 || json.Unmarshal(suite[i].Data, &config) != nil {
		return ""
	}
	shares := make([]float64, len(tests))
	for _, command := range config.Tests {
		points, _ := command.Points.Float64() // a command without points has none to share
		var selected []int
		for i, test := range tests {
			if selects(command.Run, idOf(test)) {
				selected = append(selected, i)
			}
		}
		if points > 0 && selected == nil {
			return command.Run
		}
		for _, i := range selected {
			shares[i] += max(points, 0) / float64(len(selected))
		}
	}
	for i := range tests {
		if slices.Max(shares) > 0 {
			tests[i].Points = &shares[i]
		}
	}
	return ""
}

var (
	testGoal     = regexp.MustCompile(`^(?:.*&&|.*;)?.*?\b(?:test|jest|verify)(?:\s|$)(.*)`)
	mavenFilter  = regexp.MustCompile(`-Dtest=["']?([^\s"']+)`)
	commandWord  = regexp.MustCompile(`"[^"]*"|'[^']*'|[^\s=]+`)
	selectorWord = regexp.MustCompile(`[\w*]+`)
	javaPackage  = regexp.MustCompile(`^([a-z]\w*\.)+([A-Z])`)
)

// selects reports whether a command such as "gradle test --tests StackTest.push" runs a test. One that names none runs all.
func selects(command, id string) bool {
	var selectors []string
	if filter := mavenFilter.FindStringSubmatch(command); filter != nil {
		selectors = strings.Split(filter[1], ",")
	} else if arguments := testGoal.FindStringSubmatch(command); arguments != nil {
		selectors = slices.DeleteFunc(commandWord.FindAllString(arguments[1], -1), func(word string) bool { return word[0] == '-' })
	}
	words := selectorWord.FindAllString(id, -1)
	isMissing := func(pattern string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { matches, _ := path.Match(pattern, word); return matches })
	}
	return len(selectors) == 0 || slices.ContainsFunc(selectors, func(selector string) bool {
		// A class's folders need not be its package's.
		return !slices.ContainsFunc(selectorWord.FindAllString(javaPackage.ReplaceAllString(strings.Trim(selector, `"'`), "$2"), -1), isMissing)
	})
}
