package authoring

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
)

// The form's fields are named by their paths in the API's JSON, so a refusal's details find them.
const (
	params    = "signature.params"
	solutions = "solutions"
)

// maxRows bounds what a forged form can make the server draw. The use case has the real limits.
const maxRows = 60

// values is what the form holds, as typed.
type values struct{ url.Values }

func rowName(list string, i int) string { return fmt.Sprintf("%s[%d]", list, i) }

// firstField is one that every row of a list has.
var firstField = map[string]string{params: ".name", solutions: ".language"}

// rows names the rows of a list: "solutions[0]", "solutions[1]".
func (v values) rows(list string) (names []string) {
	for i := 0; i < maxRows && v.Has(rowName(list, i)+firstField[list]); i++ {
		names = append(names, rowName(list, i))
	}
	return names
}

// addParam and addSolution return the field in which to go on typing.
func (v values) addParam() string {
	row := rowName(params, len(v.rows(params)))
	v.Set(row+".name", "")
	v.Set(row+".type", "int")
	return row + ".name"
}

func (v values) addSolution(expect string) string {
	row := rowName(solutions, len(v.rows(solutions)))
	v.Set(row+".language", v.language(rowName(solutions, 0)).ID)
	v.Set(row+".expect", expect)
	return row + ".expect"
}

// remove drops a row and moves the later ones up.
func (v values) remove(list, row string) values {
	renamed, kept := map[string]string{}, values{url.Values{}}
	for _, name := range v.rows(list) {
		if name != row {
			renamed[name] = rowName(list, len(renamed))
		}
	}
	for field, typed := range v.Values {
		end := strings.Index(field, "]") + 1
		if !strings.HasPrefix(field, list+"[") {
			kept.Values[field] = typed
		} else if name, ok := renamed[field[:end]]; ok {
			kept.Values[name+field[end:]] = typed
		}
	}
	return kept
}

// text is a field of several lines, without the carriage returns that a browser adds.
func (v values) text(field string) string { return strings.ReplaceAll(v.Get(field), "\r\n", "\n") }

func (v values) line(field string) string { return strings.TrimSpace(v.Get(field)) }

func (v values) language(program string) judge.Language {
	if language, ok := judge.FindLanguage(v.Get(program + ".language")); ok {
		return language
	}
	return judge.Languages()[0]
}

// isWritten reports whether a program is more than the starter that the form offered.
func (v values) isWritten(program string) bool {
	source := strings.TrimSpace(v.text(program + ".source"))
	return source != "" && source != strings.TrimSpace(v.text(program+".starter"))
}

// starters gives each program's starter for the signature as typed so far.
func (v values) starters() map[string]string {
	problem, _ := v.problemFrom(problems.Problem{}) // a faulty field elsewhere does not matter here
	signature := sketch(problem.Signature)
	byProgram := map[string]signatures.Signature{
		"validator": signature.ValidatorSignature(), "generator": signatures.GeneratorSignature(), "checker": signature.CheckerSignature(),
	}
	if v.isStdio() {
		byProgram = map[string]signatures.Signature{inputValidator: signature, outputValidator: signature, "generator": signature}
	}
	for _, row := range v.rows(solutions) {
		byProgram[row] = signature
	}
	starters := map[string]string{}
	for program, signature := range byProgram {
		starters[program] = v.language(program).Starter(signature)
	}
	return starters
}

// sketch fills the gaps of a signature that is still being typed.
func sketch(signature signatures.Signature) signatures.Signature {
	whole := signatures.Type{Kind: signatures.Int}
	if signature.Name == "" {
		signature.Name = "solve"
	}
	if signature.Returns.Kind == "" {
		signature.Returns = whole
	}
	for i := range signature.Params {
		param := &signature.Params[i]
		if param.Name == "" {
			param.Name = "arg" + strconv.Itoa(i+1)
		}
		if param.Type.Kind == "" {
			param.Type = whole
		}
	}
	return signature
}

// offerStarters puts the current starter in each program that is not written yet.
func (v values) offerStarters() {
	for program, starter := range v.starters() {
		if !v.isWritten(program) {
			v.Set(program+".source", starter)
			v.Set(program+".starter", starter)
		}
	}
}

// withoutBlankSolutions drops the rows in which nothing was typed.
func (v values) withoutBlankSolutions() values {
	for _, row := range slices.Backward(v.rows(solutions)) {
		if !v.isWritten(row) && v.line(row+".hint") == "" {
			v = v.remove(solutions, row)
		}
	}
	return v
}
