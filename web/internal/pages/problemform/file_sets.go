package problemform

import (
	"bytes"
	"mime/multipart"
	"slices"

	"gavel/problems"
	"gavel/web/internal/pages/codefiles"
)

// StarterFiles is the set of files that students begin with. Like a program, it has fields below its name.
const StarterFiles = "starter_files"

// Projects is a Section whose solutions are sets of named files, in the one language that the problem has.
type Projects interface {
	// Language is the problem's, as far as the form tells it, or empty.
	Language(*Form) string
	// Suite names the set that holds the instructor's own files: see FillSuite.
	Suite() string
}

func (f *Form) takesProjects() bool {
	_, ok := f.Kind.(Projects)
	return ok
}

func (f *Form) isSuite(set string) bool {
	kind, ok := f.Kind.(Projects)
	return ok && set == kind.Suite()
}

// sets lists the fields whose files always have names. An upload adds to such a set.
func (f *Form) sets() []string {
	if kind, ok := f.Kind.(Projects); ok {
		return append(f.Rows(Solutions), StarterFiles, kind.Suite())
	}
	return []string{StarterFiles}
}

// Files are those of a set, as they were typed.
func (f *Form) Files(set string) problems.Code { return codefiles.ReadSet(f.Values, set+sourceField) }

func (f *Form) visible(set string) []string { return codefiles.Visible(f.Values, set+sourceField) }

func (f *Form) setFiles(set string, code problems.Code, visible []string) {
	codefiles.Set(f.Values, set+sourceField, code)
	codefiles.SetVisible(f.Values, set+sourceField, visible)
}

// starterFiles keeps the stored ones if the form has no field for them, as a preview's has not.
func (r *Reader) starterFiles() problems.Code {
	if !r.Has(StarterFiles + sourceField) {
		return r.Stored.StarterFiles
	}
	files := r.Files(StarterFiles)
	if files == nil && r.Stored.StarterFiles != nil {
		return problems.Code{} // nil would keep them
	}
	return withLineEnds(r.Stored.StarterFiles, files)
}

// addToSet puts uploaded files beside those of a set. If one replaces a file, the set as it was is set aside.
func (f *Form) addToSet(set string, headers []*multipart.FileHeader) (message string, err error) {
	code := f.Files(set)
	added, err := codefiles.ReadAddition(headers, code)
	if err == nil && f.isSuite(set) {
		err = f.standInForLarge(added.Files, code)
	}
	if err != nil {
		return "", err
	}
	replaces := false
	for _, file := range added.Files {
		if at := slices.Index(code.Names(), file.Name); at < 0 {
			code = append(code, file)
		} else {
			replaces, code[at] = replaces || !bytes.Equal(code[at].Data, file.Data), file
		}
	}
	if !f.isSuite(set) {
		if err := code.Check(); err != nil {
			return "", err
		}
	}
	if replaces {
		f.setAside(set, "Your files from before "+added.What, f.program(set), f.visible(set))
	}
	f.setFiles(set, code, f.visible(set))
	return added.Message, nil
}
