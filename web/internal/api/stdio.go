package api

import (
	"cmp"

	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/paging"
)

func stdioOf(body *oapi.Stdio) *problems.Stdio {
	if body == nil {
		return nil
	}
	return new(problems.Stdio{
		OutputValidators: paging.Map(body.OutputValidators, readProgram), InputValidators: paging.Map(body.InputValidators, readProgram),
		Interactive: body.Interactive, Languages: body.Languages, Compare: problems.OutputRule(body.Compare),
	}.WithValidatorFlags(body.ValidatorFlags))
}

func stdioJSON(stdio *problems.Stdio) *oapi.Stdio {
	if stdio == nil {
		return nil
	}
	program := func(p problems.Program) oapi.AuthorProgram { return programJSON(&p) }
	return &oapi.Stdio{
		OutputValidators: paging.Map(stdio.OutputValidators, program), InputValidators: paging.Map(stdio.InputValidators, program),
		Interactive: stdio.Interactive, Languages: stdio.Languages, ValidatorFlags: stdio.ValidatorFlags(),
		Compare: string(cmp.Or(stdio.Compare, problems.ByTokens)),
	}
}
