package icpc

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"gavel/problems"
)

var publicClass = regexp.MustCompile(`\bpublic\s+(?:final\s+)?class\s+(\w{1,100})`)

// addProgram puts a program in a folder, and gives its path. If it has no name, number tells it from others.
func (w *writer) addProgram(folder string, p problems.Program, number int) string {
	l, _ := findLanguage(p.Language)
	ending := ""
	if l.id != "" {
		ending = l.endings[0]
	} else if p.Language != problems.Scripted {
		w.err = errors.Join(w.err, errLanguage(p.Language))
	}
	name := path.Join(folder, path.Base(p.Name))
	if p.Name == "" {
		name = path.Join(folder, fmt.Sprintf("unnamed-%03d", number))
		if w.Problem.Stdio == nil {
			name = path.Join(folder, fmt.Sprintf("%02d", number))
		}
		if class := publicClass.FindStringSubmatch(p.Code.Source()); l.id == "java" && !p.Code.Named() && class != nil && w.Problem.Stdio != nil {
			p.Code = problems.Code{{Name: class[1] + ending, Data: p.Code[0].Data}} // other tools go by the file's name
		} else if !p.Code.Named() {
			name += ending
		}
	}
	switch {
	case !p.Code.Named():
		w.addText(name, p.Code.Source())
	case len(p.Code) == 1 && p.Code[0].Name == path.Base(name) && !isPlain(p.Code[0].Data):
		w.addSources(parent(name), p.Code)
	default:
		w.addSources(name, p.Code)
	}
	return name
}

func (w *writer) addSources(folder string, files []problems.SourceFile) {
	for _, file := range files {
		w.addBytes(folder+"/"+file.Name, file.Data)
		w.extras.SourcesAsIs = w.extras.SourcesAsIs || !isPlain(file.Data)
	}
}

func (w *writer) addPrograms() {
	p := w.Problem
	w.extras.Generator = w.addHelper("generator", p.Generator)
	w.extras.Validator = w.addHelper("validator", p.Validator)
	w.extras.Checker = w.addHelper("checker", p.Checker)
	if p.Stdio == nil {
		return
	}
	for i, validator := range p.Stdio.InputValidators {
		w.inputValidators = append(w.inputValidators, placed{validator, w.addProgram("input_validators", validator, i+1)})
	}
	for i, validator := range p.Stdio.OutputValidators {
		folder := "output_validator"
		if len(p.Stdio.OutputValidators) > 1 {
			folder = "output_validators"
		} else if validator.Name == folder && validator.Code.Named() {
			folder = "" // the folder is itself the program
		}
		w.outputValidators = append(w.outputValidators, placed{validator, w.addProgram(folder, validator, i+1)})
	}
	for _, id := range slices.Sorted(maps.Keys(p.Stdio.Include)) {
		w.addSources("include/"+codeOf(id), p.Stdio.Include[id])
	}
}

func (w *writer) addHelper(role string, p *problems.Program) string {
	switch {
	case p == nil:
		return ""
	case w.Problem.Stdio != nil:
		return w.addProgram(role+"s", *p, 1)
	}
	named := *p
	if l, ok := findLanguage(p.Language); ok {
		named.Name = role + l.endings[0]
	}
	return w.addProgram("", named, 1)
}

// solutionFolders are those that other tools know, for the verdicts that they call otherwise.
var solutionFolders = map[string]string{
	runtimeError: "run_time_error", outOfMemory: "run_time_error", tooMuchOut: "output_limit", compileError: "compiler_error",
}

func (w *writer) addSolutions() {
	isStdio := w.Problem.Stdio != nil
	var order []filed
	needed := 0
	for i, s := range w.Problem.Solutions {
		folder := parent(s.Name)
		if folder == "" || strings.Contains(folder, "/") {
			if folder = s.Expect; isStdio {
				folder = cmp.Or(solutionFolders[s.Expect], s.Expect)
			}
		}
		name := strings.TrimPrefix(w.addProgram("submissions/"+folder, s.Program, i+1), "submissions/")
		w.solutions = append(w.solutions, placed{s.Program, "submissions/" + name})
		e := w.describeSolution(name, s)
		if !reflect.DeepEqual(e, solutionEntry{File: name}) || isStdio && w.Problem.Stdio.Languages != nil {
			needed = i + 1
		}
		w.extras.Solutions = append(w.extras.Solutions, e)
		order = append(order, filed{file: name, rank: defaultRank(s.Expect, false)})
	}
	// Those at the end that have nothing to add, and are in the usual order, need no entry.
	for !slices.IsSortedFunc(order[needed:], compareSolutions) {
		needed++
	}
	w.extras.Solutions = w.extras.Solutions[:needed]
}

// describeSolution says what reading the solution's file would not tell.
func (w *writer) describeSolution(name string, s problems.Solution) solutionEntry {
	e := solutionEntry{File: name, Entry: s.Entry, Hint: s.Hint}
	names, looksOld := []string{name}, false
	if s.Code.Named() {
		names = nil
	}
	for _, file := range s.Code {
		names, looksOld = append(names, file.Name), looksOld || python2Shebang.Match(file.Data)
	}
	if language, _ := languageOf(names); language != s.Language || looksOld {
		e.Language = s.Language
	}
	if usual := demandOf(w.version, w.Problem.Stdio != nil, name, s.Program); !reflect.DeepEqual(usual, demand{s.Expect, s.Rules}) {
		e.Expect, e.Rules = s.Expect, s.Rules
	}
	return e
}
