package problems

import "encoding/json"

// storedProgram is a Program in a stored problem, where a source without a name stands as text.
// Expected outputs are kept under its hash, so its fields keep their order.
type storedProgram struct {
	Language string       `json:"language"`
	Source   string       `json:"source"`
	Name     string       `json:"name,omitempty"`
	Files    []SourceFile `json:"files,omitempty"`
	Entry    string       `json:"entry,omitempty"`
}

type storedSolution struct {
	storedProgram
	Expect string `json:"expect"`
	Hint   string `json:"hint,omitempty"`
	Rules  []Rule `json:"rules,omitempty"`
}

func (p Program) stored() storedProgram {
	if p.Code.Named() {
		return storedProgram{Language: p.Language, Name: p.Name, Files: p.Code, Entry: p.Entry}
	}
	return storedProgram{Language: p.Language, Name: p.Name, Source: p.Code.Source(), Entry: p.Entry}
}

func (s storedProgram) program() Program {
	if len(s.Files) == 0 {
		s.Files = OneSource(s.Source)
	}
	return Program{Language: s.Language, Name: s.Name, Code: s.Files, Entry: s.Entry}
}

// MarshalJSON gives the stored form.
func (p Program) MarshalJSON() ([]byte, error) { return json.Marshal(p.stored()) }

// UnmarshalJSON reads the stored form.
func (p *Program) UnmarshalJSON(data []byte) error {
	var s storedProgram
	err := json.Unmarshal(data, &s)
	*p = s.program()
	return err
}

// MarshalJSON gives the stored form.
func (s Solution) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedSolution{s.stored(), s.Expect, s.Hint, s.Rules})
}

// UnmarshalJSON reads the stored form.
func (s *Solution) UnmarshalJSON(data []byte) error {
	var stored storedSolution
	err := json.Unmarshal(data, &stored)
	*s = Solution{stored.program(), stored.Expect, stored.Hint, stored.Rules}
	return err
}
