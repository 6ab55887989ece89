package problems

import "gavel/problems/filestore"

// UnitTests is what a problem has when the instructor's own test files grade it. Such a problem has the TextSignature,
// and a test's input is the ID under which its framework runs it.
type UnitTests struct {
	Language string `json:"language"`
	// Framework is the ID of one in package frameworks. Recognised says that the files showed it, and no author named it.
	Framework  string `json:"framework"`
	Recognised bool   `json:"recognised,omitempty"`
	// Environment names an operator's set of libraries. Empty is what the workers have anyway.
	Environment string `json:"environment,omitempty"`
	// Files are the tests and all that they need beside a solution, sorted by name. They replace a student's of the same name.
	Files []SuiteFile `json:"files"`
	// RunSkipped also runs the tests that are marked as disabled, for students who are meant to enable them one by one.
	RunSkipped bool `json:"run_skipped,omitempty"`
	// Options are given to the compiler.
	Options []string `json:"options,omitempty"`
}

// SuiteFile is one of the instructor's files. Students can read a Visible one, and the tests in it start out visible.
type SuiteFile struct {
	SourceFile
	// Stored stands in place of Data for a file of more than MaxInlineSuiteFile.
	Stored  *filestore.File `json:"stored,omitempty"`
	Visible bool            `json:"visible,omitempty"`
}

// Limits on UnitTests.Files.
const (
	MaxSuiteFiles      = 1000
	MaxSuiteBytes      = 64 << 20
	MaxInlineSuiteFile = 128 << 10
)

// Size is the file's, wherever it is kept.
func (f SuiteFile) Size() int64 {
	if f.Stored != nil {
		return f.Stored.Size
	}
	return int64(len(f.Data))
}

// Inline returns the files as Code in which the stored ones are empty.
func (u UnitTests) Inline() (code Code) {
	for _, file := range u.Files {
		code = append(code, file.SourceFile)
	}
	return code
}
