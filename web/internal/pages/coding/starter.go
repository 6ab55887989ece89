package coding

import (
	"slices"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemform"
)

// takesProjects reports whether files are handed in under their own names, in the one language that the problem has.
func takesProjects(version catalog.Version) bool {
	_, ok := kinds.Of(version.Problem).(problemform.Projects)
	return ok
}

// starterOf is the code that the editor begins with. An author's sources serve only their own language, and their
// other files serve all.
func starterOf(version catalog.Version, language judge.Language) problems.Code {
	if kind, ok := kinds.Of(version.Problem).(kinds.OwnStarter); ok {
		return kind.Starter(version.Problem)
	}
	var own, data problems.Code
	for _, file := range version.StarterFiles {
		if _, isSource := judge.LanguageOfFiles(file.Name); !isSource {
			data = append(data, file)
		} else if language.IsSource(file.Name) {
			own = append(own, file)
		}
	}
	if own != nil {
		return slices.Concat(own, data)
	}
	usual := problems.OneSource(language.Starter(version.Signature))
	if data == nil {
		return usual
	}
	return slices.Concat(usual.WithName(language.FileName()), data)
}
