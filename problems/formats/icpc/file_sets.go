package icpc

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/formats/assignment"
)

const starterFolder = "starter"

func (r *reader) readStarter() {
	if r.extras.Starter == "" {
		return
	}
	for _, file := range r.filesIn(path.Clean(r.extras.Starter)) {
		r.Problem.StarterFiles = append(r.Problem.StarterFiles, r.projectFile(file))
	}
	if r.Problem.StarterFiles == nil {
		r.fault(gavelFile, "starter names %s, which is no folder in the package", r.extras.Starter)
	}
	r.checkCode("the starter", r.Problem.StarterFiles)
}

// filesIn lists a folder's files in the order of the names that they have in the problem.
func (r *reader) filesIn(folder string) (files []assignment.File) {
	for _, name := range r.tree.under(folder) {
		inner := name[len(folder)+1:]
		files = append(files, assignment.File{Path: name, Name: cmp.Or(r.extras.Programs[folder].Files[inner], inner)})
	}
	slices.SortFunc(files, func(a, b assignment.File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

// checkCode holds code to the limits of a submission, which students could otherwise not make.
func (r *reader) checkCode(what string, code problems.Code) {
	if err := code.Check(); err != nil && code != nil {
		r.fault(what, "%v", err)
	}
}

func (r *reader) projectFile(file assignment.File) problems.SourceFile {
	r.hold(r.tree.files[file.Path].size)
	return problems.SourceFile{Name: file.Name, Data: r.projectData(file)}
}

// readByTools matches the files, other than sources, that a tool cannot read with a byte-order mark or CRLF.
var readByTools = regexp.MustCompile(`(^|/)(run_autograder|[Mm]akefile|go\.mod|Cargo\.toml|package\.json|autograding\.json|requirements\.txt|[^/]*\.(sh|bash|ini|doctest))$`)

// projectData reads sources and scripts as UTF-8 with plain line ends, and data byte for byte.
func (r *reader) projectData(file assignment.File) []byte {
	data := append([]byte{}, r.bytes(file.Path)...)
	text, err := r.toText(data)
	isScript := err == nil && (readByTools.MatchString(file.Name) || strings.HasPrefix(text, "#!"))
	if file.Edit == nil && (r.extras.FilesAsIs || !isScript && !assignment.IsSource(file.Name)) {
		return data
	}
	if text = withLineFeeds(r.decode(file.Path, data)); file.Edit != nil {
		text = file.Edit(text)
	}
	return append(data[:0], text...)
}

// withLineFeeds also takes the line ends of a text that has only carriage returns.
func withLineFeeds(text string) string {
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}

func (w *writer) addStarter() {
	var files []problems.SuiteFile
	for _, file := range w.Problem.StarterFiles {
		files, w.extras.Starter = append(files, problems.SuiteFile{SourceFile: file}), starterFolder
	}
	w.addFiles(starterFolder, files)
}

// addFiles writes files that filesIn brings back exactly.
func (w *writer) addFiles(folder string, files []problems.SuiteFile) {
	names, renamed := problems.UnitTests{Files: files}.Inline(), map[string]string{}
	for i, file := range files {
		if names[i].Name = unhidden(file.Name, names); names[i].Name != file.Name {
			renamed[names[i].Name] = file.Name
		}
		if file.Stored != nil {
			w.addText(folder+"/"+names[i].Name, *file.Stored)
		} else {
			w.addBytes(folder+"/"+names[i].Name, file.Data)
		}
		isClean := file.Stored == nil && file.IsText() && !bytes.ContainsAny(file.Data, "\r"+byteOrderMark)
		w.extras.FilesAsIs = w.extras.FilesAsIs || !isClean
	}
	if len(renamed) > 0 {
		w.extras.Programs[folder] = programEntry{Files: renamed}
	}
}
