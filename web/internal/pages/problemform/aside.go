package problemform

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"gavel/problems"
	"gavel/web/internal/pages/codefiles"
)

const (
	asideField = sourceField + ".aside"
	// maxAside keeps the form of a program that is uploaded again and again within its size limit.
	maxAside = 5
)

// aside is code that the form carries beside a program, until it is saved. One button swaps the two, so neither is lost.
type aside struct {
	Label   string           `json:"label"`
	Program problems.Program `json:"program"`
	Visible []string         `json:"visible,omitempty"`
}

func (a aside) String() string {
	text, _ := json.Marshal(a) // it holds only texts and bytes
	return string(text)
}

func (f *Form) asides(program string) (all []aside) {
	for _, text := range f.Values[program+asideField] {
		var a aside
		if json.Unmarshal([]byte(text), &a) == nil && len(a.Program.Code) > 0 {
			all = append(all, a)
		}
	}
	return all
}

func (f *Form) setAsides(program string, all []aside) {
	f.Del(program + asideField)
	for _, a := range all {
		f.Add(program+asideField, a.String())
	}
}

// setAside keeps the first code, which is the one that was typed, and the latest.
func (f *Form) setAside(program, label string, code problems.Program, visible []string) {
	all := append(f.asides(program), aside{label, code, visible})
	if len(all) > maxAside {
		all = append(all[:1], all[len(all)-maxAside+1:]...)
	}
	f.setAsides(program, all)
}

// OfferTheirs puts a program that somebody else has saved beside the author's own.
func (f *Form) OfferTheirs(program string, stored url.Values) {
	if theirs := (&Form{Values: stored}); theirs.code(program).HasContent() {
		f.setAside(program, "Their code", theirs.program(program), theirs.visible(program))
	}
}

// swapAside takes the position of an aside and the name of its program, as its button sends them.
func (f *Form) swapAside(which string) {
	position, program, _ := strings.Cut(which, " ")
	all := f.asides(program)
	if i, err := strconv.Atoi(position); err == nil && i >= 0 && i < len(all) {
		opened := all[i]
		all[i] = aside{"The code that was here", f.program(program), f.visible(program)}
		f.setAsides(program, all)
		f.setProgram(program, opened.Program)
		codefiles.SetVisible(f.Values, program+sourceField, opened.Visible)
		f.Focus = program + asideField + position
	}
}
