package submissions

import (
	"cmp"
	"context"
	"strings"
	"time"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/kinds"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/languages"
)

// program is code that has been read.
type program struct {
	version   catalog.Version
	language  judge.Language
	code      problems.Code
	placement Placement
}

func (s *Service) readProgram(ctx context.Context, actor access.Actor, code Code, at time.Time) (p program, err error) {
	language, languageErr := languages.Find(code.Language)
	if p.placement, err = s.place(ctx, actor, access.Submit, code.For, code.Problem, Form{KindCode, language.ID}, at); err != nil {
		return p, err
	}
	if p.version, err = s.versionFor(ctx, actor, p.placement.first(), code.Problem); err != nil {
		return p, err
	}
	if allowed := p.version.Traits().Languages; strings.TrimSpace(code.Language) == "" && len(allowed) == 1 && allowed[0] != "" {
		code.Language = allowed[0] // which may change what the code counts for
		return s.readProgram(ctx, actor, code, at)
	}
	if p.language = language; languageErr != nil {
		return p, languageErr
	}
	if err := cmp.Or(s.catalog.RequireTests(ctx, p.version), p.version.Admits(language)); err != nil {
		return p, err
	}
	field := "source"
	if code.Files.Named() {
		field = "files"
	}
	if p.code, err = p.readFiles(code); err == nil {
		err = p.version.Screen(p.code)
	}
	if err != nil {
		return p, fault.InCode(field, err)
	}
	return p, nil
}

// readFiles minds that test files find a student's code by its names, and may ask for a lone file that is no code at all.
func (p program) readFiles(sent Code) (problems.Code, error) {
	suite, hasSuite := kinds.Of(p.version.Problem).(kinds.Suite)
	if !hasSuite {
		return p.language.ReadCode(sent.Files, sent.Encoding)
	}
	if len(sent.Files) == 1 && sent.Files.Named() && !p.language.IsSource(sent.Files[0].Name) && !sent.Files[0].IsText() {
		return sent.Files, sent.Files.Check()
	}
	code, err := p.language.ReadCode(sent.Files, sent.Encoding)
	return suite.NameSource(p.version.Problem, code), err
}
