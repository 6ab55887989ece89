package judge

import (
	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// Task is a program to be judged on a list of tests.
type Task struct {
	Problem  problems.Problem
	Language string
	Code     problems.Code
	// Entry names the main file of an author's solution, where there is a choice.
	Entry string
	Tests []Test
	// Files holds the problem's large texts.
	Files filestore.Store
	// RunAll goes on after a failure, as a trial run on the samples does.
	RunAll bool
	// Progress, if set, is called with each test's outcome. It must not block.
	Progress func(TestOutcome)
}

// Test is an input with the reference's answer.
type Test struct {
	Input    signatures.Input
	Expected signatures.Value
	Visible  bool
	Group    string
	// Name is a package's path below data, such as "secret/small/01", or a unit test's. Other tests have none.
	Name string
	// Points is what the test is worth, where the kind finds its tests. Nil is 1.
	Points *float64
	// InRun says that the test is one of a trial run. With OwnInput, it has only a sample's name, for that one's Setup.
	InRun, OwnInput bool
}

// Outcome is the result of a Task. TimeMS and MemoryKB are those of the most demanding test.
type Outcome struct {
	Verdict       Verdict `json:"verdict"`
	Score         float64 `json:"score"`
	Passed        int     `json:"passed"`
	Total         int     `json:"total"`
	TimeMS        int     `json:"time_ms"`
	MemoryKB      int     `json:"memory_kb"`
	CompileOutput []byte  `json:"compile_output,omitempty"`
	// Tests holds those that ran, in the order in which they did: visible ones first.
	Tests []TestOutcome `json:"tests"`
	// Groups holds the points of a package's scored groups.
	Groups []GroupScore `json:"groups,omitempty"`
}

// GroupScore is what a group of tests earned, in its package's points. Max is zero where there is no bound.
type GroupScore struct {
	Name   string  `json:"name"`
	Points float64 `json:"points"`
	Max    float64 `json:"max"`
	Passed bool    `json:"passed"`
}

// KeptAnswerBytes is how much of an answer a TestOutcome holds.
const KeptAnswerBytes = 16 << 10

// TestOutcome is the result of one test. Of a hidden test, a student may see
// only Verdict, TimeMS and MemoryKB.
type TestOutcome struct {
	Index    int     `json:"index"` // in Task.Tests
	Verdict  Verdict `json:"verdict"`
	TimeMS   int     `json:"time_ms"`
	MemoryKB int     `json:"memory_kb"`
	// Actual is what the function returned: JSON, unless it is cut short or not of the right type.
	// For a standard-input problem it is the start of the output that counts, and Stdout is empty or an encoded transcript.
	Actual []byte `json:"actual,omitempty"`
	Stdout []byte `json:"stdout,omitempty"`
	// Stderr ends with the judge's own account of a failure, if it has one.
	Stderr []byte `json:"stderr,omitempty"`
	// JudgeMessage is what an output validator told the judges. It is for staff only.
	JudgeMessage []byte `json:"judge_message,omitempty"`
	// OwnStderr is Stderr before a validator ruled. What that adds may tell the answer.
	OwnStderr []byte `json:"own_stderr,omitempty"`
	// Sample names the test whose Setup a test of a trial run had.
	Sample string `json:"sample,omitempty"`
	// Failure explains a failed unit test, or a wrong file that a program wrote.
	Failure *Failure `json:"failure,omitempty"`
	// Earned is the points that the test gave, where each test has its own.
	Earned *float64 `json:"earned,omitempty"`
	// Reported describes a test that the problem's own grader named. Several outcomes then have the same Index.
	Reported *ReportedTest `json:"reported,omitempty"`

	// Score and Multiplier are as an output validator gave them, for the kind to grade by.
	Score, Multiplier *float64 `json:"-"`
}

// Worth is the test's Points.
func (t Test) Worth() float64 {
	if t.Points == nil {
		return 1
	}
	return *t.Points
}

// Failure is what a framework says about a failed test. Its texts are printable.
type Failure struct {
	Message string `json:"message"`
	// Expected and Actual are both set if the assertion compared two values.
	Expected *string `json:"expected,omitempty"`
	Actual   *string `json:"actual,omitempty"`
	// InSubmission is the innermost line of the student's own files that the failure passed through, and InTest that of the tests.
	InSubmission *Place `json:"in_submission,omitempty"`
	InTest       *Place `json:"in_test,omitempty"`
}

// Place is a line of a file, with its text.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

// ReportedTest is a test that exists only in one judging.
type ReportedTest struct {
	Name    string  `json:"name"`
	Visible bool    `json:"visible,omitempty"`
	Points  float64 `json:"points"`
}
