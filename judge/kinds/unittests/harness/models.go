package harness

import (
	"bytes"
	"slices"

	"gavel/problems"
)

// Models returns the files of the reference and of the starter, which say what a submission should look like.
func (p Project) Models() problems.Code { return slices.Concat(p.Original, p.Starter) }

// IsUnchanged reports whether a student's file is just as the reference or the starter has it.
func (p Project) IsUnchanged(file problems.SourceFile) bool {
	return slices.ContainsFunc(p.Models(), func(model problems.SourceFile) bool {
		return model.Name == file.Name && bytes.Equal(model.Data, file.Data)
	})
}
