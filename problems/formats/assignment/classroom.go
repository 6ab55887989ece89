package assignment

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"gavel/problems/frameworks"
)

const classroomWorkflow = ".github/workflows/classroom.yml"

// classroomTest is an item of autograding.json. Timeout is in minutes.
type classroomTest struct {
	Name       string   `json:"name"`
	Setup      string   `json:"setup"`
	Run        string   `json:"run"`
	Input      string   `json:"input"`
	Output     string   `json:"output"`
	Comparison string   `json:"comparison"`
	Timeout    float64  `json:"timeout"`
	Points     *float64 `json:"points"`
}

// sortClassroom takes a repository that students get a copy of.
func (s *sorter) sortClassroom(marker *item) error {
	s.handedOut = true
	if root, _, _ := strings.Cut(marker.name, ".github/"); root != "" {
		return s.sortProject() // the repository is the starter among other folders
	}
	commands, err := s.classroomCommands(marker)
	if errors.Is(err, errNoSteps) {
		return s.sortProject()
	} else if err != nil {
		return err
	}
	marker.name, marker.holdsTests, marker.shown = frameworks.ClassroomFile, true, true
	s.takeForSuite(marker)
	var names []string
	for _, f := range s.items {
		names = append(names, f.name)
		// Students must not be able to change a script that decides their grade.
		if isScript := slices.Contains([]string{".sh", ".bash", ".bats"}, path.Ext(f.name)); (isScript || strings.HasPrefix(f.name, ".")) && f != marker &&
			mentions(commands, f.name) || buildFile.MatchString(path.Base(f.name)) && !isNeedless(f.name) && mentions(commands, "test") {
			f.isSupport, f.guarded = true, true
		}
	}
	s.Settings.Framework = frameworks.Classroom
	s.Settings.Language = cmp.Or(languageOfCommands(commands), commonLanguage(names), "python")
	s.leaveOut("", func(f *item) bool { return f == marker })
	s.dropNeedless()
	s.findTests()
	return s.sortVersions()
}

// classroomCommands gives all that the tests run. It has a workflow become the JSON.
func (s *sorter) classroomCommands(marker *item) (string, error) {
	var file struct {
		Tests []struct{ Setup, Run string }
	}
	text := s.text(marker)
	if marker.name == classroomWorkflow {
		tests, err := workflowTests(text)
		if err != nil {
			return "", fmt.Errorf("%s: %w", marker.path, err)
		}
		converted, err := json.MarshalIndent(map[string]any{"tests": tests}, "", "  ")
		if err != nil {
			return "", fmt.Errorf("%s: %w", marker.path, err)
		}
		text = string(converted) + "\n"
		marker.edit = func(string) string { return text }
	}
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return "", fmt.Errorf("%s: is not JSON with a list of tests: %w", marker.path, err)
	}
	if len(file.Tests) == 0 {
		return "", errNoSteps
	}
	var commands strings.Builder
	for _, test := range file.Tests {
		commands.WriteString(test.Setup + "\n" + test.Run + "\n")
	}
	return commands.String(), nil
}

var errNoSteps = errors.New("no step grades")

type workflowStep struct {
	Name, Uses string
	With       map[string]string
}

// workflowTests converts the steps that use GitHub's three graders.
func workflowTests(text string) (tests []classroomTest, err error) {
	var workflow struct {
		Jobs map[string]struct{ Steps []workflowStep }
	}
	if err := yaml.Unmarshal([]byte(text), &workflow); err != nil {
		return nil, err
	}
	for _, job := range slices.Sorted(maps.Keys(workflow.Jobs)) {
		for _, step := range workflow.Jobs[job].Steps {
			test, grades, err := step.test()
			if err != nil {
				return nil, fmt.Errorf("in the step %q, %w", test.Name, err)
			}
			if grades {
				tests = append(tests, test)
			}
		}
	}
	return tests, nil
}

func (step workflowStep) test() (test classroomTest, grades bool, err error) {
	with := step.With
	test = classroomTest{Name: cmp.Or(with["test-name"], step.Name), Setup: with["setup-command"], Run: with["command"], Comparison: "included"}
	switch action, _, _ := strings.Cut(path.Base(step.Uses), "@"); action {
	case "autograding-command-grader":
	case "autograding-io-grader":
		test.Input, test.Output = with["input"], with["expected-output"]
		if method := with["comparison-method"]; method != "contains" && method != "" {
			test.Comparison = method
		}
	case "autograding-python-grader":
		test.Run = "python3 -m pytest"
	default:
		return test, false, nil
	}
	if test.Timeout, err = strconv.ParseFloat(cmp.Or(with["timeout"], "10"), 64); err != nil {
		return test, true, fmt.Errorf("timeout must be a number of minutes, not %q", with["timeout"])
	}
	if score := with["max-score"]; score != "" {
		points, err := strconv.ParseFloat(score, 64)
		if err != nil {
			return test, true, fmt.Errorf("max-score must be a number, not %q", score)
		}
		test.Points = &points
	}
	return test, true, nil
}
