package problems

// Program is an author's code, which runs in the sandbox.
type Program struct {
	Language string
	// Code that is not plain UTF-8 has a file name.
	Code Code
	// Name is its file or folder in a package, such as "wrong_answer/greedy.py".
	Name string
	// Entry names the main file or the main class, where the code has several.
	Entry string
}

// Scripted is the Language of a validator whose files are the shell script "build", "run" or both.
const Scripted = "script"

// Solution is an author's program with the verdict that it must get.
type Solution struct {
	Program
	Expect string
	// Hint names the mistake to a student whose program behaves like this one.
	Hint string
	// Rules, if any, are a package's more exact demands. They are checked in place of Expect.
	Rules []Rule
}

// Rule is a demand on a solution's results. Verdicts are named as the judge names them.
type Rule struct {
	// Tests is a glob of test or group names. Empty means all tests.
	Tests string `json:"tests,omitempty"`
	// Every test's verdict must be Permitted, and some test's Required. Nil demands nothing.
	Permitted []string `json:"permitted,omitempty"`
	Required  []string `json:"required,omitempty"`
	// Overall lists the verdicts that the submission as a whole may get.
	Overall []string `json:"overall,omitempty"`
	// MinScore and MaxScore are in the package's own points. Partial demands some points, but not all.
	MinScore *float64 `json:"min_score,omitempty"`
	MaxScore *float64 `json:"max_score,omitempty"`
	Partial  bool     `json:"partial,omitempty"`
	// Message must be part of what an output validator tells the judges.
	Message string `json:"message,omitempty"`
}

// ExpectAccepted is the Expect of a right solution.
const ExpectAccepted = "accepted"

// Reference returns the first accepted solution.
func (p Problem) Reference() (Program, bool) {
	for _, solution := range p.Solutions {
		if solution.Expect == ExpectAccepted {
			return solution.Program, true
		}
	}
	return Program{}, false
}
