package assignment

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"regexp"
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

type classroomCommand struct{ Setup, Run, Input, Output string }

// sortClassroom takes a repository that students get a copy of.
func (s *sorter) sortClassroom(marker *item) error {
	s.handedOut = true
	if root, _, _ := strings.Cut(marker.name, ".github/"); root != "" {
		return s.sortProject() // the repository is the starter among other folders
	}
	tests, err := s.classroomTests(marker)
	if err != nil {
		return fmt.Errorf("%s: %w", marker.path, err)
	}
	if len(tests) == 0 {
		return s.sortProject()
	}
	if _, known := frameworks.Recognise("", s.sources(s.where(func(f *item) bool { return IsSource(f.name) }))); known && !slices.ContainsFunc(tests, needsShell) {
		marker.name = frameworks.ClassroomPointsFile
		s.takeForSuite(marker)
		s.leaveOut("", func(f *item) bool { return f == marker })
		return s.sortProject()
	}
	var lines []string
	for _, test := range tests {
		lines = append(lines, test.Setup, test.Run)
	}
	commands := strings.Join(lines, "\n") + "\n"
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

// startsFramework matches a command that runs all tests, or that goes through a build tool which needs the network.
var startsFramework = regexp.MustCompile(`^((cd \S+ *(&&|;) *)?(\./)?(gradlew?|mvnw?|npm|npx|yarn) ([^;&|]* )?(test|jest|verify)\b[^;&|]*|` +
	`(python3? -m )?(pytest|unittest( discover)?)( +-[vq]+)*|go test( +-v)?( +\./\.\.\.)?|cargo test)$`)

func needsShell(test classroomCommand) bool {
	return test.Input+test.Output != "" || !startsFramework.MatchString(strings.TrimSpace(test.Run))
}

// classroomTests reads the tests' commands. It has a workflow become the JSON.
func (s *sorter) classroomTests(marker *item) ([]classroomCommand, error) {
	text := s.text(marker)
	if marker.name == classroomWorkflow {
		tests, err := workflowTests(text)
		if err != nil {
			return nil, err
		}
		converted, err := json.MarshalIndent(map[string]any{"tests": tests}, "", "  ")
		if err != nil {
			return nil, err
		}
		text = string(converted) + "\n"
		marker.edit = func(string) string { return text }
	}
	var file struct{ Tests []classroomCommand }
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		return nil, fmt.Errorf("is not JSON with a list of tests: %w", err)
	}
	return file.Tests, nil
}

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
