package problems

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
)

// Stdio is what a problem has when its programs read standard input and write
// standard output. Such a problem has the TextSignature.
type Stdio struct {
	// OutputValidators must all accept an output. Without any, the default validator compares it with the answer.
	OutputValidators []Program `json:"output_validators,omitempty"`
	// Compare is the default validator's rule. Without one, it is ByTokens.
	Compare OutputRule `json:"compare,omitempty"`
	// IgnorePrompts leaves out of an output what stands on an unfinished line when the program waits for input.
	IgnorePrompts bool `json:"ignore_prompts,omitempty"`
	// Interactive joins a submission to the one output validator, and keeps inputs and answers from students.
	Interactive     bool      `json:"interactive,omitempty"`
	InputValidators []Program `json:"input_validators,omitempty"`
	// Include holds files that are laid over a submission, by language ID or under "default".
	Include map[string][]SourceFile `json:"include,omitempty"`
	// Languages lists those allowed. Nil allows all.
	Languages []string `json:"languages,omitempty"`

	// SameTimeLimit gives every language the time limit as it stands, as packages expect.
	SameTimeLimit bool `json:"same_time_limit,omitempty"`
	// Timing derives the time limit where Limits has none, and bounds the solutions that must be too slow.
	Timing Timing `json:"timing,omitzero"`
	// Bounds holds the limits that a package states beside time and memory.
	Bounds Bounds `json:"bounds,omitzero"`

	Scoring Scoring `json:"scoring,omitempty"`
	// TestGroups are sorted by name. A test whose group is not listed has the root's settings.
	TestGroups []TestGroup `json:"test_groups,omitempty"`
	// TestSettings holds, by a test's name, what differs from its group.
	TestSettings map[string]TestSettings `json:"test_settings,omitempty"`
	// Dialogues are the samples of an interactive problem: "<" starts the judge's lines and ">" the solution's.
	Dialogues []string `json:"dialogues,omitempty"`
}

// Timing relates the time limit to the author's solutions.
type Timing struct {
	// Multiplier times the slowest accepted run, rounded up to ResolutionMS, is a derived limit.
	Multiplier   float64 `json:"multiplier,omitempty"`
	ResolutionMS int     `json:"resolution_ms,omitempty"`
	// Margin times the limit is what a solution that is too slow should exceed.
	Margin float64 `json:"margin,omitempty"`
}

// Bounds are a package's further limits. Zero takes the judge's default.
type Bounds struct {
	OutputMB           int `json:"output_mb,omitempty"`
	CodeKB             int `json:"code_kb,omitempty"`
	CompileTimeMS      int `json:"compile_time_ms,omitempty"`
	CompileMemoryMB    int `json:"compile_memory_mb,omitempty"`
	ValidationTimeMS   int `json:"validation_time_ms,omitempty"`
	ValidationMemoryMB int `json:"validation_memory_mb,omitempty"`
	ValidationOutputMB int `json:"validation_output_mb,omitempty"`
}

// Scoring names the rules by which TestGroups give a score. Without it, a problem's Groups do.
type Scoring string

// The rules of the package format's versions.
const (
	LegacyScoring Scoring = "legacy"
	Scoring2025   Scoring = "2025-09"
)

// TestGroup is a folder of tests. Its settings are complete: inheritance is resolved on import.
type TestGroup struct {
	// Name is the path below data: "" for the root, "sample", "secret", "secret/small".
	Name string `json:"name"`
	Arguments

	// These belong to LegacyScoring, and the first two also to a pass-fail problem that goes on after a failure. A nil bound is infinite.
	ContinueOnReject bool     `json:"continue_on_reject,omitempty"`
	GraderFlags      []string `json:"grader_flags,omitempty"`
	AcceptScore      float64  `json:"accept_score,omitempty"`
	RejectScore      float64  `json:"reject_score,omitempty"`
	MinScore         *float64 `json:"min_score,omitempty"`

	// MaxScore belongs to both rules, and the rest to Scoring2025.
	MaxScore    *float64 `json:"max_score,omitempty"`
	Aggregation string   `json:"aggregation,omitempty"` // pass-fail, sum or min
	RequirePass []string `json:"require_pass,omitempty"`
}

// Arguments are given to the programs that run on a test.
type Arguments struct {
	Args []string `json:"args,omitempty"`
	// InputValidatorArgs is by a validator's name, or under "" for all.
	InputValidatorArgs map[string][]string `json:"input_validator_args,omitempty"`
	// OutputValidatorArgs are also the default validator's flags.
	OutputValidatorArgs []string `json:"output_validator_args,omitempty"`
}

// TestSettings belong to one test.
type TestSettings struct {
	// Arguments, if set, replace the group's.
	Arguments *Arguments `json:"arguments,omitempty"`
	// Hint is for a student who fails the test.
	Hint string `json:"hint,omitempty"`
	// Files are put in the program's working folder.
	Files []Asset `json:"files,omitempty"`
	// ExpectedFiles are those that it must leave there.
	ExpectedFiles []Asset `json:"expected_files,omitempty"`
	// Compare replaces the problem's rule.
	Compare OutputRule `json:"compare,omitempty"`
	// Transcript is the session from which the input and the answer were read, for showing.
	Transcript string `json:"transcript,omitempty"`
	// AnswerFile makes the reference answer with that file, in place of its output. No stored test has one.
	AnswerFile string `json:"answer_file,omitempty"`
}

// IsZero reports whether a test with these settings is like any other of its group.
func (t TestSettings) IsZero() bool { return reflect.ValueOf(t).IsZero() }

// RuleOf gives the rule for the test with this name. It is empty if output validators decide.
func (s Stdio) RuleOf(test string) OutputRule {
	if len(s.OutputValidators) > 0 {
		return ""
	}
	return cmp.Or(s.TestSettings[test].Compare, s.Compare, ByTokens)
}

// GoesOnAfterFailure reports whether some group is judged to its end, so that its grader picks the verdict.
func (s Stdio) GoesOnAfterFailure() bool {
	return slices.ContainsFunc(s.TestGroups, func(g TestGroup) bool { return g.ContinueOnReject })
}

// ValidatorFlags returns what the output validator, the default one too, is given on every test.
func (s Stdio) ValidatorFlags() []string {
	if !listsRoot(s.TestGroups) {
		return nil
	}
	return s.TestGroups[0].OutputValidatorArgs
}

func listsRoot(sorted []TestGroup) bool { return len(sorted) > 0 && sorted[0].Name == "" }

// WithValidatorFlags replaces the ValidatorFlags wherever they were inherited. Groups and tests keep their own.
func (s Stdio) WithValidatorFlags(flags []string) Stdio {
	old := s.ValidatorFlags()
	replace := func(a Arguments) Arguments {
		if args := a.OutputValidatorArgs; len(args) >= len(old) && slices.Equal(args[:len(old)], old) {
			a.OutputValidatorArgs = slices.Concat(flags, args[len(old):])
		}
		return a
	}
	if s.TestGroups = slices.Clone(s.TestGroups); !listsRoot(s.TestGroups) {
		s.TestGroups = slices.Insert(s.TestGroups, 0, TestGroup{})
	}
	for i, group := range s.TestGroups {
		s.TestGroups[i].Arguments = replace(group.Arguments)
	}
	s.TestSettings = maps.Clone(s.TestSettings)
	for name, test := range s.TestSettings {
		if test.Arguments != nil {
			test.Arguments = new(replace(*test.Arguments))
			s.TestSettings[name] = test
		}
	}
	return s
}
