package api

import (
	"cmp"

	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/paging"
)

func stdioOf(programs *programReader, body *oapi.Stdio) *problems.Stdio {
	if body == nil {
		return nil
	}
	return new(problems.Stdio{
		OutputValidators: programs.list("stdio.output_validators", body.OutputValidators),
		InputValidators:  programs.list("stdio.input_validators", body.InputValidators),
		Interactive:      body.Interactive, Languages: body.Languages, Compare: problems.OutputRule(body.Compare),
		IgnorePrompts: body.IgnorePrompts,
	}.WithValidatorFlags(body.ValidatorFlags))
}

func stdioJSON(stdio *problems.Stdio) *oapi.Stdio {
	if stdio == nil {
		return nil
	}
	return &oapi.Stdio{
		OutputValidators: paging.Map(stdio.OutputValidators, programJSON), InputValidators: paging.Map(stdio.InputValidators, programJSON),
		Interactive: stdio.Interactive, Languages: stdio.Languages, ValidatorFlags: stdio.ValidatorFlags(),
		Compare: string(cmp.Or(stdio.Compare, problems.ByTokens)), IgnorePrompts: stdio.IgnorePrompts,
	}
}
