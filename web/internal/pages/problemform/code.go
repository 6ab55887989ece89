package problemform

import (
	"strings"

	"gavel/problems"
)

// SetProgram replaces a program's language and code.
func (f *Form) SetProgram(field string, program problems.Program) {
	f.Set(field+".language", program.Language)
	f.Set(field+".source", program.Code.Source())
}

// isWritten reports whether a program is more than the starter code that the form offered.
func (f *Form) isWritten(program string) bool {
	source := strings.TrimSpace(f.Text(program + ".source"))
	return source != "" && source != strings.TrimSpace(f.Text(program+".starter"))
}

func (r *Reader) program(field string) problems.Program {
	return problems.Program{Language: r.Get(field + ".language"), Code: problems.OneSource(r.Text(field + ".source"))}
}

// edited keeps a program's name unless its language changes, and its line ends unless its text does.
func edited(stored, typed problems.Program) problems.Program {
	if typed.Language != stored.Language {
		return typed
	}
	if typed.Code.Source() != plainLineEnds.Replace(stored.Code.Source()) {
		stored.Code = typed.Code
	}
	return stored
}
