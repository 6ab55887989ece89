package icpc

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

// unnamed matches the file or folder in which an export puts a program that has no name.
var unnamed = regexp.MustCompile(`^unnamed-\d+(\.\w+)?$`)

// program reads a file or a folder. The error says why Gavel cannot run it.
func (r *reader) program(name, statedLanguage string, mayBeScripted bool) (p problems.Program, err error) {
	folder, names := name, r.tree.under(name)
	if r.tree.has(name) {
		folder, names = parent(name), []string{name}
	}
	entry := r.extras.Programs[name]
	statedLanguage, p.Entry = cmp.Or(statedLanguage, entry.Language), entry.Entry
	l, known := findLanguage(statedLanguage)
	switch {
	case known:
		p.Language = l.id
	case statedLanguage != "":
		return p, errLanguage(statedLanguage)
	case mayBeScripted && (r.tree.has(name+"/build") || r.tree.has(name+"/run")):
		p.Language = problems.Scripted
	default:
		if p.Language, err = languageOf(names); err != nil {
			return p, err
		}
	}
	if p.Language == "python" && !known && slices.ContainsFunc(names, r.isPython2) {
		return p, errLanguage("Python 2")
	}
	if p.Code, err = r.sources(folder, names); err != nil {
		return p, err
	}
	if r.format.keepsNames() && !unnamed.MatchString(path.Base(name)) {
		p.Name = path.Base(name)
	}
	if len(entry.Files) > 0 {
		return p, renameFiles(p.Code, entry.Files)
	}
	if len(p.Code) == 1 && p.Code[0].IsText() && p.Language != problems.Scripted && (folder != name || p.Name == "") {
		p.Code[0].Name = ""
	}
	return p, nil
}

// renameFiles gives files the names that gavel.yaml has for them.
func renameFiles(code problems.Code, names map[string]string) error {
	for i, file := range code {
		code[i].Name = cmp.Or(names[file.Name], file.Name)
	}
	slices.SortFunc(code, func(a, b problems.SourceFile) int { return strings.Compare(a.Name, b.Name) })
	return code.CheckNames()
}

func (r *reader) isPython2(name string) (found bool) {
	const longestLine = 256
	r.stream(name, func(data io.Reader) error {
		start, err := io.ReadAll(io.LimitReader(data, longestLine))
		found = python2Shebang.Match(start)
		return err
	})
	return found
}

// source reads a program's file: code as text, and any other as it is.
func (r *reader) source(name string) []byte {
	data := r.bytes(name)
	_, err := languageOf([]string{name})
	if err != nil && !isScript(path.Base(name)) && !slices.Contains(headerEndings, path.Ext(name)) {
		return data
	}
	text, err := r.toText(data)
	if err == nil {
		return []byte(text)
	}
	// An export holds a program as it is stored, and a script may be a binary.
	if !r.extras.SourcesAsIs && !r.isOlderExport() && !isScript(path.Base(name)) {
		r.unreadable(name, err)
	}
	return data
}

var headerEndings = []string{".h", ".hh", ".hpp"}

// sources reads files, and names them from a folder.
func (r *reader) sources(folder string, names []string) (files []problems.SourceFile, err error) {
	var size int64
	for _, name := range names {
		size += r.tree.files[name].size
	}
	if size > maxProgramBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", maxProgramBytes>>20)
	}
	r.hold(size)
	for _, name := range names {
		file := problems.SourceFile{Name: strings.TrimPrefix(name, folder+"/"), Data: r.fillConstants(r.source(name))}
		if isScript(file.Name) && file.IsText() {
			file.Data = bytes.ReplaceAll(file.Data, []byte("\r\n"), []byte("\n"))
		}
		if len(file.Data) == 0 {
			file.Data = []byte{}
		}
		files = append(files, file)
	}
	return files, nil
}

func isScript(name string) bool { return name == "build" || name == "run" }

func (r *reader) readJudging() {
	if len(r.tree.under("static_validator")) > 0 {
		r.fault("static_validator", "Gavel cannot run a static validator")
	}
	r.format.readJudging(r)
}

func (r *reader) readValidators() {
	stdio := r.judging
	for _, name := range slices.Concat(r.tree.children("input_validators"), r.tree.children("input_format_validators")) {
		if program, err := r.program(name, "", true); err != nil {
			r.skip(name, "this input validator is not run: %v", err)
		} else {
			stdio.InputValidators = append(stdio.InputValidators, program)
		}
	}
	for _, name := range r.outputValidators() {
		program, err := r.program(name, "", true)
		if err != nil {
			r.fault(name, "the output validator cannot be run: %v", err)
		}
		stdio.OutputValidators = append(stdio.OutputValidators, program)
	}
	if stdio.Interactive && len(stdio.OutputValidators) > 1 {
		r.fault(r.outputValidatorFolder(), "an interactive problem must have just one output validator")
	}
}

func (r *reader) outputValidatorFolder() string {
	for _, folder := range []string{"output_validator", "output_validators"} {
		if len(r.tree.under(folder)) > 0 {
			return folder
		}
	}
	return ""
}

// outputValidators gives the paths of the programs that judge outputs.
func (r *reader) outputValidators() []string {
	folder, v := r.outputValidatorFolder(), r.validation
	switch {
	case folder == "":
		if v.interactive || v.mode == "custom" {
			r.fault(problemFile, "asks for an output validator, but there is none in output_validators or output_validator")
		}
		return nil
	case folder == "output_validator" && len(r.tree.under("output_validators")) > 0:
		r.fault(folder, "cannot stand beside output_validators")
	case v.interactive || v.mode == "custom":
	case v.mode == "default":
		r.skip(folder, "problem.yaml asks for the default validator")
		return nil
	case v.namedInINI || !r.tree.has(problemFile):
	case r.version == legacy:
		r.fault(folder, `problem.yaml does not say whether to use it: add "validation: custom" or "validation: default"`)
	case folder == "output_validators" && !r.isOlderExport() && r.extras.Portability.StandIns == nil:
		r.fault(folder, "is not read in the version %s: call it output_validator to use it, or remove it", r.version)
	}
	children := r.tree.children(folder)
	if len(children) == 1 && !isScript(path.Base(children[0])) || !slices.ContainsFunc(children, r.tree.has) {
		return children
	}
	// Loose files are one program, unless each is a program of its own in the legacy folder.
	isPart := func(name string) bool {
		_, err := languageOf([]string{name})
		return r.tree.has(name) && err != nil && otherLanguages[path.Ext(name)] == ""
	}
	if folder == "output_validator" || slices.ContainsFunc(children, isPart) {
		return []string{folder}
	}
	return children
}

func (r *reader) readInclude() {
	stdio := r.judging
	for _, folder := range r.tree.children("include") {
		key := path.Base(folder)
		if l, ok := findLanguage(key); ok && !r.tree.has(folder) {
			key = l.id
		} else if key != "default" || r.tree.has(folder) {
			r.skip(folder, "it is not the folder of a language that Gavel has")
			continue
		}
		files, err := r.sources(folder, r.tree.under(folder))
		if err != nil {
			r.fault(folder, "%v", err)
		}
		if stdio.Include == nil {
			stdio.Include = map[string][]problems.SourceFile{}
		}
		if stdio.Include[key] != nil {
			r.fault(folder, "is a second folder for %s", key)
		}
		stdio.Include[key] = files
	}
}
