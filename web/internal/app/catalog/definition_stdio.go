package catalog

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
	"gavel/web/internal/app/languages"
)

const (
	maxValidators = 10
	maxFlagsBytes = 1000
)

func (f *flaws) stdioDefinition(p, before problems.Problem) problems.Problem {
	const fixed = "cannot change between function and stdio: write a new problem"
	f.addIf(before.Stdio == nil && before.Signature.Name != "", "kind", fixed)
	f.addIf(p.Signature.Name != "" && !p.Signature.IsStdio(), "signature", "does not belong to a standard-input problem: leave it out")
	f.addIf(p.Validator != nil, "validator", "is a function's: give stdio.input_validators")
	f.addIf(p.Checker != nil, "checker", "is a function's: give stdio.output_validators")
	f.addIf(p.Comparison != problems.Comparison{}, "comparison", "is a function's: give stdio.validator_flags, such as float_tolerance 1e-6")
	p.Signature, p.Builtin, p.Solutions = signatures.StdioSignature(), "", f.solutions(p.Solutions, before.Solutions)
	p.Stdio = f.stdio(p.Stdio, *cmp.Or(before.Stdio, &problems.Stdio{Compare: problems.ByLines}))

	// An edit keeps a limit that was derived, whatever it is, and one that is yet to be.
	timeMS := cmp.Or(p.Limits.TimeMS, before.Limits.TimeMS)
	kept := before.Stdio != nil && timeMS == before.Limits.TimeMS
	if kept {
		p.Limits.TimeMS = DefaultTimeMS
	}
	p.Limits.MemoryMB = cmp.Or(p.Limits.MemoryMB, before.Limits.MemoryMB)
	if p.Limits = f.limits(p.Limits); kept {
		p.Limits.TimeMS = timeMS
	}
	return p
}

// stdio takes from given what can be edited without a package. Nil changes nothing, nor does an empty Compare.
func (f *flaws) stdio(given *problems.Stdio, s problems.Stdio) *problems.Stdio {
	if given == nil {
		return &s
	}
	s.InputValidators = f.programs("stdio.input_validators", given.InputValidators, s.InputValidators)
	s.OutputValidators = f.programs("stdio.output_validators", given.OutputValidators, s.OutputValidators)
	switch given.Compare {
	case "":
	case problems.ByLines:
		s.Compare = problems.ByLines
	case problems.ByTokens:
		s.Compare = "" // as a package has it
	default:
		f.addIf(true, "stdio.compare", "must be %s or %s", problems.ByLines, problems.ByTokens)
	}
	s.Interactive = given.Interactive
	f.addIf(s.Interactive && len(s.OutputValidators) != 1, "stdio.interactive", "needs exactly one output validator")
	s.Languages = nil
	for _, id := range given.Languages {
		language, err := languages.Find(id)
		f.addError("stdio.languages", err)
		s.Languages = append(s.Languages, language.ID)
	}
	if flags := ValidatorFlags(given); !slices.Equal(flags, ValidatorFlags(&s)) {
		f.line("stdio.validator_flags", strings.Join(flags, " "), maxFlagsBytes)
		s = WithValidatorFlags(s, flags)
	}
	return &s
}

func ValidatorFlags(s *problems.Stdio) []string { return s.ValidatorFlags() }

func WithValidatorFlags(s problems.Stdio, flags []string) problems.Stdio {
	return s.WithValidatorFlags(flags)
}
