package catalog

import (
	"bytes"
	"context"
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/kinds"
)

// starterFiles keeps those that were there if given is nil. An empty list removes them.
func (f *flaws) starterFiles(given, before problems.Code) problems.Code {
	const field = "starter_files"
	switch {
	case given == nil:
		return before
	case len(given) == 0:
		return nil
	}
	f.RefuseIf(!given.Named(), field, "must have names")
	f.Refuse(field, given.Check())
	files := byName(given)
	for i := range files {
		cleanFile(&files[i])
	}
	return files
}

// suiteFiles takes a file by its hash only if the problem has it already, since a hash could name another's hidden file.
func (f *flaws) suiteFiles(given, before problems.Problem) problems.Problem {
	had := kinds.SuiteFiles(before)
	return kinds.ChangeSuiteFiles(given, func(file *problems.SuiteFile) {
		if file.Stored == nil {
			cleanFile(&file.SourceFile)
			return
		}
		i := slices.IndexFunc(had, func(was problems.SuiteFile) bool { return was.Stored != nil && was.Stored.Hash == file.Stored.Hash })
		f.RefuseIf(i < 0, "unit_tests.files", "name a stored file as %s, which this problem does not have: send its content", problems.QuoteName(file.Name))
		if i >= 0 {
			file.Data, file.Stored = nil, had[i].Stored
		}
	})
}

// cleanFile takes a byte-order mark and CRLF out of a source or a script. Data files stay as they are.
func cleanFile(file *problems.SourceFile) {
	_, isSource := judge.LanguageOfFiles(file.Name)
	if file.Data == nil {
		file.Data = []byte{} // nil stands for a file whose content is not at hand
	}
	if text := problems.CleanText(string(file.Data)); isSource || len(text) > 1 && text[:2] == "#!" {
		file.Data = []byte(text)
	}
}

// keepLargeFiles moves large suite files to the file store, so that a version stays small.
func (s *Service) keepLargeFiles(ctx context.Context, p problems.Problem) (_ problems.Problem, err error) {
	p = kinds.ChangeSuiteFiles(p, func(file *problems.SuiteFile) {
		if len(file.Data) <= problems.MaxInlineSuiteFile || err != nil {
			return
		}
		kept, putErr := s.store.Files().Put(ctx, bytes.NewReader(file.Data))
		file.Data, file.Stored, err = nil, &kept, putErr
	})
	return p, err
}
