package problems

import "slices"

// Program is an author's source code. It is always a function, and runs in the sandbox.
type Program struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

// Solution is an author's program with the verdict that it must get.
type Solution struct {
	Program
	Expect string `json:"expect"`
	// Hint names the mistake to a student whose program behaves like this one.
	Hint string `json:"hint,omitempty"`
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
