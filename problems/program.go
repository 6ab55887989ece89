package problems

import "slices"

// Program is an author's source code, which runs in the sandbox: a function, or a whole program for a Stdio problem.
type Program struct {
	Language string `json:"language"`
	Source   string `json:"source"`
	// Name is a whole program's file or folder in a package, such as "wrong_answer/greedy.py".
	Name string `json:"name,omitempty"`
	// Files stand in for Source where there are several, or where it is not plain UTF-8. Entry names the main one or the main class.
	Files []SourceFile `json:"files,omitempty"`
	Entry string       `json:"entry,omitempty"`
}

// Scripted is the Language of a validator whose Files hold the shell script "build", "run" or both.
const Scripted = "script"

// SourceFile is one file of a program. Its name may have folders.
type SourceFile struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Solution is an author's program with the verdict that it must get.
type Solution struct {
	Program
	Expect string `json:"expect"`
	// Hint names the mistake to a student whose program behaves like this one.
	Hint string `json:"hint,omitempty"`
	// Rules, if any, are a package's more exact demands. They are checked in place of Expect.
	Rules []Rule `json:"rules,omitempty"`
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

// ValidatorSignature is validate(the parameters) bool: whether an input within the constraints is allowed.
func (s Signature) ValidatorSignature() Signature {
	return Signature{Name: "validate", Params: s.Params, Returns: Type{Kind: Bool}}
}

// CheckerSignature is check(the parameters, expected, actual) bool: whether actual is right too.
func (s Signature) CheckerSignature() Signature {
	answers := []Param{{Name: "expectedAnswer", Type: s.Returns}, {Name: "actualAnswer", Type: s.Returns}}
	return Signature{Name: "check", Params: slices.Concat(s.Params, answers), Returns: Type{Kind: Bool}}
}

// GeneratorSignature is generate(seed, size) string: an input as people type
// it, or as JSON. Size is 0 for one to solve by hand, 1 for medium and 2 for the largest.
func GeneratorSignature() Signature {
	whole := Type{Kind: Int}
	return Signature{Name: "generate", Params: []Param{{Name: "seed", Type: whole}, {Name: "size", Type: whole}}, Returns: Type{Kind: String}}
}
