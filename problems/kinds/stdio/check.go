package stdio

import (
	"cmp"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/problems/signatures"
)

const maxFlagsBytes = 1000

// Check keeps what only a package can set, and the limits that an edit leaves out.
func (Kind) Check(r problems.Review, p, before problems.Problem) problems.Problem {
	r.RefuseIf(p.Validator != nil, "validator", "is a function's: give stdio.input_validators")
	r.RefuseIf(p.Checker != nil, "checker", "is a function's: give stdio.output_validators")
	r.RefuseIf(p.Comparison != problems.Comparison{}, "comparison", "is a function's: give stdio.validator_flags, such as float_tolerance 1e-6")
	settings := *cmp.Or(before.Stdio, &problems.Stdio{Compare: problems.ByLines})
	if p.Stdio != nil {
		settings = edited(r, *p.Stdio, settings)
	}
	p.Signature, p.Builtin, p.Stdio = signatures.TextSignature(), "", &settings

	limits := problems.Limits{TimeMS: p.Limits.TimeMS, MemoryMB: cmp.Or(p.Limits.MemoryMB, before.Limits.MemoryMB)}
	// An edit keeps a limit that was derived, whatever it is, and one that is yet to be.
	kept := before.Stdio != nil && (limits.TimeMS == 0 || limits.TimeMS == before.Limits.TimeMS)
	if kept {
		limits.TimeMS = 0
	}
	if p.Limits = r.Limits(limits); kept {
		p.Limits.TimeMS = before.Limits.TimeMS
	}
	return p
}

// edited takes from given what can be edited without a package. An empty Compare changes nothing.
func edited(r problems.Review, given, s problems.Stdio) problems.Stdio {
	s.InputValidators = r.Programs("stdio.input_validators", given.InputValidators, s.InputValidators)
	s.OutputValidators = r.Programs("stdio.output_validators", given.OutputValidators, s.OutputValidators)
	ruleErr := given.Compare.Check()
	r.RefuseIf(ruleErr != nil, "stdio.compare", "%v", ruleErr)
	if s.Compare = cmp.Or(given.Compare, s.Compare); s.Compare == problems.ByTokens {
		s.Compare = "" // as a package has it
	}
	s.IgnorePrompts = given.IgnorePrompts
	r.RefuseIf(given.IgnorePrompts && given.Interactive, "stdio.ignore_prompts", "cannot be set for an interactive problem, whose validator reads all output")
	s.Interactive = given.Interactive
	r.RefuseIf(s.Interactive && len(s.OutputValidators) != 1, "stdio.interactive", "needs exactly one output validator")
	s.Languages = nil
	for _, id := range given.Languages {
		s.Languages = append(s.Languages, r.Language("stdio.languages", id))
	}
	if flags := given.ValidatorFlags(); !slices.Equal(flags, s.ValidatorFlags()) {
		r.OneLine("stdio.validator_flags", strings.Join(flags, " "), maxFlagsBytes)
		s = s.WithValidatorFlags(flags)
	}
	return s
}
