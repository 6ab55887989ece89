package worker

import (
	"gavel/judge"
	"gavel/problems"
)

// ImportKind is the task that completes a package and then verifies it. It needs
// no version. Its request is an ImportRequest, its result an ImportResult.
const ImportKind = "import"

// ImportRequest is stored as JSON.
type ImportRequest struct {
	Problem problems.Problem `json:"problem"`
	Tests   []ImportTest     `json:"tests"`
}

// ImportTest is a test with its data as stored. Expected is nil where the package has no answer.
type ImportTest struct {
	Name     string `json:"name,omitempty"`
	Group    string `json:"group,omitempty"`
	Visible  bool   `json:"visible,omitempty"`
	Input    []byte `json:"input"`
	Expected []byte `json:"expected,omitempty"`
}

// ImportResult is stored as JSON. Sound must stay first, as in a VerifyResult.
type ImportResult struct {
	Sound  bool         `json:"sound"`
	Report judge.Report `json:"report"`
	// TimeMS is the time limit, stated or derived. It is zero if the package could not be completed.
	TimeMS int `json:"time_ms,omitempty"`
	// Answers are for the tests that had none, by position.
	Answers map[int][]byte `json:"answers,omitempty"`
}
