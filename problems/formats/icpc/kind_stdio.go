package icpc

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

// stdioFormat is the package format as other judges know it.
type stdioFormat struct{}

const defaultMemoryMB = 1024

func (stdioFormat) kind() problems.Kind { return problems.StdioKind }

func (stdioFormat) keepsNames() bool { return true }

func (stdioFormat) demandOf(v version, name string, program problems.Program) demand {
	switch d, tag := folderDemand(v, parent(name)), tagged(program); {
	case tag == nil:
		return d
	case tag.expect == "" && tag.rules != nil: // only a score
		return demand{cmp.Or(d.expect, wrongAnswer), tag.rules}
	default:
		return tag.simplified()
	}
}

func (stdioFormat) describeFile(p problems.Problem, all groups, file string) (string, bool) {
	return groupOf(p.Stdio, all, file), strings.HasPrefix(file, "sample/") && !p.Stdio.Interactive
}

func (stdioFormat) recognises(extras) bool { return true }

func (stdioFormat) readExtras(r *reader) {
	x := r.extras
	r.Problem.Signature, r.Problem.Stdio = signatures.TextSignature(), r.judging
	r.judging.SameTimeLimit, r.judging.IgnorePrompts = !x.ScaleTimeLimit, x.IgnorePrompts
	if err := x.Compare.Check(); err != nil {
		r.fault(gavelFile, "compare %v", err)
	} else if x.Compare != problems.ByTokens {
		r.judging.Compare = x.Compare
	}
	if x.Validator != "" || x.Checker != "" || x.Builtin != "" || x.Comparison != (problems.Comparison{}) {
		r.fault(gavelFile, "validator, checker, comparison and builtin belong to a function problem, but there is no signature")
	}
}

func (stdioFormat) readSettings(r *reader, top, _ *settings) {
	r.Problem.Limits.MemoryMB = cmp.Or(r.Problem.Limits.MemoryMB, defaultMemoryMB)
	r.readLanguages(top.take("languages"))
}

func (stdioFormat) readJudging(r *reader) {
	r.readValidators()
	r.readInclude()
}

func (stdioFormat) readTests(r *reader, files []string) {
	all := r.readGroups(files)
	r.readDialogues()
	r.eachTest(files, all, func(test *Test, name string, wanted bool) {
		if wanted {
			r.readTextTest(test, name)
		}
		r.readTestSettings(test.Name, name, all[parent(strings.TrimPrefix(name, "data/"))].Arguments)
	})
	r.checkRules()
	if r.judging.Interactive && r.judging.IgnorePrompts {
		r.fault(gavelFile, "ignore_prompts cannot be set for an interactive problem")
	}
	if _, ok := r.Problem.Reference(); ok {
		return
	}
	const lacking = "submissions/accepted has no solution in a language of Gavel's"
	if r.Problem.Limits.TimeMS == 0 {
		r.fault(problemFile, "no time limit is stated, and %s to derive it from", lacking)
	}
	if i := slices.IndexFunc(r.Tests, func(t Test) bool { return t.Expected == nil }); i >= 0 {
		r.fault("data/"+r.Tests[i].Name, "has no .ans, and %s to give one", lacking)
	}
}

func (stdioFormat) describe(w *writer) {
	w.judging = *w.Problem.Stdio
	w.extras.ScaleTimeLimit, w.extras.Compare, w.extras.Timing = !w.judging.SameTimeLimit, w.judging.Compare, &w.judging.Timing
	w.extras.IgnorePrompts, w.extras.CompareTests = w.judging.IgnorePrompts, map[string]problems.OutputRule{}
}

func (stdioFormat) helperPath(role string, p problems.Program) string {
	return pathOf(role+"s", unnamedStem(1), p)
}

func (stdioFormat) solutionPlace(expect string, number int) (folder, stem string) {
	return cmp.Or(solutionFolders[expect], expect), unnamedStem(number)
}

func (stdioFormat) addTest(w *writer, name string, test Test) {
	w.addTestText(name+".in", test.Input[0])
	if test.Expected != nil {
		w.addTestText(name+".ans", test.Expected)
	}
	w.addOwnSettings(name, test.Name)
	own := w.judging.TestSettings[test.Name]
	for _, file := range own.Files {
		w.addTestText(name+".files/"+file.Name, file.File)
	}
	file := map[string]any{}
	if own.Arguments != nil {
		file = newerArguments(*own.Arguments)
	}
	if own.Hint != "" && w.version == draft && own.Hint == strings.TrimSpace(own.Hint) && !strings.ContainsAny(own.Hint, "\r\uFEFF") {
		w.addText(name+".hint", own.Hint+"\n")
	} else if own.Hint != "" {
		file["hint"] = own.Hint
	}
	if len(file) > 0 {
		w.addYAML(name+".yaml", file)
	}
}

func (stdioFormat) addGroups(w *writer, listed groups, files []string) {
	w.addGroups(listed, files)
	for i, dialogue := range w.judging.Dialogues {
		w.addText("data/sample/"+numbered(i, len(w.judging.Dialogues))+".interaction", dialogue)
	}
}

func (stdioFormat) portJudging(w *writer) {
	w.hideOwnFiles()
	switch all := w.outputValidators; {
	case len(all) == 0:
		if w.judging.Compare == problems.ByLines || w.judging.Compare == problems.ByBytes {
			w.standInText("output_validator/compare_lines.py", standInSource("compare_lines.py"))
		}
	case len(all) > 1 || !slices.Contains([]string{"c", "cpp", "python"}, all[0].Language) && w.contents[all[0].path+"/build"] == nil:
		w.wrapValidators()
	case all[0].path == "output_validator" && w.version == draft: // problemtools takes each file there for a program
		w.moveInto(all[0], "output_validator/validator")
	}
}

func (stdioFormat) runsElsewhere(problems.Problem, problems.Program) bool { return true }

func (stdioFormat) portSolution(w *writer, p placed, folder string) { w.moveProgram(p, folder) }

func (stdioFormat) portable(p problems.Problem) (problems.Limits, []string) {
	if len(p.Solutions) == 0 { // the recorded answers stand in for one
		p.Limits.MemoryMB = max(p.Limits.MemoryMB, addressSpaceMB["python"])
	}
	for _, solution := range p.Solutions {
		p.Limits.MemoryMB = max(p.Limits.MemoryMB, addressSpaceMB[solution.Language])
	}
	return p.Limits, nil
}
