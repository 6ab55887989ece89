package stdio

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/pages/problemform"
)

const (
	inputValidator  = "stdio.input_validators[0]"
	outputValidator = "stdio.output_validators[0]"
	compareField    = "stdio.compare"
	promptsField    = "stdio.ignore_prompts"
	flagsField      = "stdio.validator_flags"
)

// Blank compares outputs line by line.
func (Kind) Blank() problems.Problem {
	return problems.Problem{Signature: signatures.TextSignature(), Stdio: &problems.Stdio{Compare: problems.ByLines}}
}

// settings are those of a stored problem, or else those of a new one.
func (k Kind) settings(problem problems.Problem) problems.Stdio {
	return *cmp.Or(problem.Stdio, k.Blank().Stdio)
}

func ruleOf(stdio problems.Stdio) problems.OutputRule {
	return cmp.Or(stdio.Compare, problems.ByTokens)
}
func flagsOf(stdio problems.Stdio) string { return strings.Join(stdio.ValidatorFlags(), " ") }

// Fill writes the validators, the generator and the way to compare outputs.
func (k Kind) Fill(f *problemform.Form, problem problems.Problem) {
	stdio := k.settings(problem)
	f.FillProgram(inputValidator, stdio.InputValidators...)
	f.FillProgram(outputValidator, stdio.OutputValidators...)
	f.FillProgram("generator", problemform.List(problem.Generator)...)
	f.Set(compareField, string(ruleOf(stdio)))
	f.Set(flagsField, flagsOf(stdio))
	if stdio.IgnorePrompts {
		f.Set(promptsField, "true")
	}
}

// Read changes the rule and the flags only if their fields changed, because a package's can say more than a field holds.
func (k Kind) Read(r *problemform.Reader, problem *problems.Problem) {
	stdio := k.settings(*problem)
	stdio.InputValidators = r.Programs(inputValidator, stdio.InputValidators)
	stdio.OutputValidators = r.Programs(outputValidator, stdio.OutputValidators)
	if rule := problems.OutputRule(r.Line(compareField)); rule != "" && rule != ruleOf(stdio) {
		stdio.Compare = rule
	}
	stdio.IgnorePrompts = r.Line(promptsField) != ""
	if flags := r.Line(flagsField); flags != flagsOf(stdio) {
		stdio = stdio.WithValidatorFlags(strings.Fields(flags))
	}
	problem.Signature, problem.Stdio, problem.Generator = signatures.TextSignature(), &stdio, r.Program("generator", problem.Generator)
}

// Offers every programming language, including those that an operator added.
func (Kind) Offers(language judge.Language) bool { return !language.Queries }

// Starters are the same for every program.
func (Kind) Starters(problems.Problem) map[string]signatures.Signature {
	signature := signatures.TextSignature()
	return map[string]signatures.Signature{problemform.Solutions: signature, inputValidator: signature, outputValidator: signature, "generator": signature}
}

// FieldWords names the validators' fields.
func (Kind) FieldWords() []string {
	return []string{inputValidator, "input validator", outputValidator, "output validator", flagsField, "flags"}
}

// kept names what a package brought that the form does not show.
func kept(stdio problems.Stdio, generator *problems.Program) problemform.Kept {
	groupsDiffer := slices.ContainsFunc(stdio.TestGroups, func(g problems.TestGroup) bool {
		return !slices.Equal(g.OutputValidatorArgs, stdio.ValidatorFlags()) || len(g.Args)+len(g.InputValidatorArgs) > 0
	})
	hasHints := slices.ContainsFunc(slices.Collect(maps.Values(stdio.TestSettings)), func(t problems.TestSettings) bool { return t.Hint != "" })
	return problemform.Kept{}.
		If(stdio.Interactive, "the setting that makes it interactive").
		Count(len(stdio.Dialogues), "sample dialogue").
		Programs("output validator", stdio.OutputValidators...).
		Programs("input validator", stdio.InputValidators...).
		Programs("generator", problemform.List(generator)...).
		If(groupsDiffer, "the flags and arguments of single groups").
		If(stdio.Scoring != "", "the scored groups").
		If(hasHints, "the hints of single tests").
		If(len(stdio.Include) > 0, "the files that are added to submissions").
		If(stdio.Languages != nil, "the list of allowed languages").
		If(stdio.Bounds != problems.Bounds{}, "the limits on output, compiling and validating")
}
