package unittests

import (
	"fmt"
	"testing"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/frameworks"
	"gavel/problems/signatures"
)

func TestAClassroomCommandsPointsGoToTheTestsThatItSelects(t *testing.T) {
	for commands, want := range map[string]string{
		`{"run": "gradle test --tests \"edu.cs.StackTest\"", "points": 8}, {"run": "./gradlew test --tests=QueueTest.add", "points": "2"}`: "4 4 2 ",
		`{"run": "mvn -q -Dtest=StackTest#pop,Queue* test", "points": 6}`:                                                                  "0 3 3 ",
		`{"run": "cd hw && npm test -- -t 'push'", "points": 5}, {"run": "go test -v ./...", "points": 3}`:                                 "6 1 1 ",
		`{"run": "pytest -q", "points": 30}`:                                                  "10 10 10 ",
		`{"run": "mvn test", "points": null}`:                                                 "1 1 1 ",
		`{"run": "mvn test", "points": 9}, {"run": "gradle test --tests Stack", "points": 1}`: "1 1 1 gradle test --tests Stack",
	} {
		var tests []judge.Test
		for _, id := range []string{"StackTest.java::StackTest.push", "StackTest.java::StackTest.pop", "test/QueueTest.java::QueueTest.add"} {
			tests = append(tests, judge.Test{Input: signatures.Input{id}})
		}
		unmatched := weigh(problems.Code{{Name: frameworks.ClassroomPointsFile, Data: []byte(`{"tests": [` + commands + `]}`)}}, tests)
		if got := fmt.Sprintf("%g %g %g %s", tests[0].Worth(), tests[1].Worth(), tests[2].Worth(), unmatched); got != want {
			t.Errorf("%s: got %q, want %q", commands, got, want)
		}
	}
}
