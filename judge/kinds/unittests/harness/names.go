package harness

import (
	"strings"

	"gavel/problems"
)

// NamesIn returns the IDs of a file's tests among these, without the file's name.
func NamesIn(file problems.SourceFile, ids []string) (names []string) {
	for _, id := range ids {
		if name, isIn := strings.CutPrefix(id, file.Name+"::"); isIn {
			names = append(names, name)
		}
	}
	return names
}
