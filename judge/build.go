package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// BuildSubmission is Kind.Build for a student's code, which must also be in a language that the problem allows.
func (p *LoadedProblem) BuildSubmission(ctx context.Context, submission problems.Program, limits problems.Limits) (_ Program, err error) {
	language, known := FindLanguage(submission.Language)
	if !known {
		return nil, fmt.Errorf("this machine does not judge %q", submission.Language)
	}
	if !p.Kind.Allows(language) && !language.Functions && !language.Queries {
		return nil, kit.Reject("Not compiled: %s can be used only for standard-input problems that allow it.", language.Name)
	}
	if !p.Kind.Allows(language) {
		return nil, kit.Reject("Not compiled: this problem does not allow the language %s.", language.ID)
	}
	if submission.Code, err = language.CleanCode(submission.Code); err != nil {
		return nil, kit.Reject("Not compiled: %v.", err)
	}
	return p.Kind.Build(ctx, submission, limits)
}

// Keep returns the author's program that is kept under key, building it the first time. It is closed with the problem.
// One that does not compile gives an *AuthorError.
func Keep[P interface{ Close() }](p *LoadedProblem, key, role string, build func() (P, error)) (program P, err error) {
	if kept, ok := p.programs[key]; ok {
		return kept.(P), nil
	}
	if p.Machine == nil {
		return program, errors.New("this problem's programs need a sandbox")
	}
	program, err = build()
	if message, rejected := languages.Rejected(err); rejected {
		err = &AuthorError{Program: role, Verdict: CompileError, Output: Excerpt(message)}
	}
	if err == nil {
		p.programs[key] = program
	}
	return program, err
}

// Solution returns an author's solution, which is kept under its role.
func (p *LoadedProblem) Solution(ctx context.Context, role string, solution problems.Program) (Program, error) {
	return Keep(p, role, role, func() (Program, error) { return p.Kind.Build(ctx, solution, p.AuthorLimits()) })
}

// AuthorLimits are roomier than a student's: a tight limit is for verifying to report, not for a reference to trip on.
func (p *LoadedProblem) AuthorLimits() problems.Limits {
	return problems.Limits{TimeMS: max(2*p.Limits.TimeMS, 2000), MemoryMB: max(p.Limits.MemoryMB, 512)}
}

// Installation returns a language's compiler and runtime, once they are prepared.
func (m *Machine) Installation(ctx context.Context, languageID string) (*languages.Installation, error) {
	if m == nil {
		return nil, errors.New("there is no sandbox")
	}
	return m.installation(ctx, languageID)
}

// scriptLanguages are those whose tools scripts may count on.
var scriptLanguages = []string{"c", "cpp", "python"}

// ScriptsCanCall reports whether scripts have the language's commands, where a machine has them.
func ScriptsCanCall(languageID string) bool { return slices.Contains(scriptLanguages, languageID) }

// BuildExecutable compiles a program that reads standard input. Its language may be problems.Scripted.
func (m *Machine) BuildExecutable(ctx context.Context, languageID string, sources kit.Sources) (*languages.Executable, error) {
	if languageID != problems.Scripted {
		installation, err := m.Installation(ctx, languageID)
		if err != nil {
			return nil, err
		}
		return installation.CompileStdio(ctx, sources)
	}
	var tools []*languages.Installation
	for _, id := range scriptLanguages {
		// A script that needs a missing tool says so itself.
		if installation, err := m.Installation(ctx, id); err == nil {
			tools = append(tools, installation)
		}
	}
	return languages.BuildScripts(ctx, m.sandbox, sources, tools...)
}
