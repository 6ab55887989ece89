package testcases

import (
	"bytes"
	"slices"

	"gavel/problems"
	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemui"
)

const maxExampleBytes = 300

// examples writes the first test that is short enough in each format that can hold it.
func examples(kind kinds.TypedInputs, problem problems.Problem, tests []catalog.Test) []problemui.Example {
	for _, test := range tests {
		written := slices.DeleteFunc(kind.ImportExamples(problem, test), func(e problemui.Example) bool { return !readsAs(e.Text, problem.Signature, test) })
		if len(written) > 0 {
			return written
		}
	}
	return nil
}

func readsAs(text string, signature signatures.Signature, test catalog.Test) bool {
	if len(text) > maxExampleBytes {
		return false
	}
	rows, err := testfile.Read(signature, []byte(text), "")
	return err == nil && len(rows) == 1 && bytes.Equal(signature.EncodeInput(rows[0].Input), signature.EncodeInput(test.Input))
}
