package javascript

import (
	"context"
	"regexp"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/language"
)

var (
	// moduleSyntax is how Node refuses an ES module that it took for a script.
	moduleSyntax = regexp.MustCompile(`SyntaxError: (Cannot use import|Cannot use 'import.meta'|Unexpected token 'export'|await is only valid)`)
	nodeFrames   = regexp.MustCompile(`(?m)^( +at .*\bnode:.*[\d)]|Node\.js v.*)\n`)
	starved      = regexp.MustCompile(`RangeError: Array buffer allocation failed`)
)

func (t toolchain) BuildStdio(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Stdio, error) {
	file, err := sources.Main(w.Language)
	main := kit.Path(file)
	given := w.Language.Run.Args(language.Places{Main: main})
	snapshotWorks := false
	if err == nil && !sources.Plain {
		// This tries the snapshot along with the source. If either fails, the plain check tells which.
		_, err = w.Run(ctx, nil, t.fromSnapshot(kit.CacheDir, "--check", main)...)
		if snapshotWorks = err == nil; !snapshotWorks {
			err = t.check(ctx, w, main)
		}
		if err == nil {
			err = t.checkImported(ctx, w, sources.All())
		}
	}
	return kit.Stdio{
		Command: func(room kit.Room) (args, env []string) {
			stack := min(stackKB, room.StackBytes>>10*7/8)
			given := given
			if room.Typed {
				given = append([]string{"--require", kit.CacheDir + "/typed.js"}, given...)
			}
			if snapshotWorks && stack == stackKB {
				return t.fromSnapshot(kit.CacheDir, given...), nil
			}
			return t.node(stack, given...), nil
		},
		Starved: starved, Polish: polishStdio,
	}, err
}

// check finds syntax errors. A source that is written as an ES module is made one.
func (t toolchain) check(ctx context.Context, w *kit.Workshop, main string) error {
	_, err := w.Run(ctx, nil, kit.Boxed(t.executable), "--check", main)
	if err != nil && moduleSyntax.MatchString(err.Error()) {
		if err = w.Put("package.json", []byte(`{"type": "module"}`)); err == nil {
			_, err = w.Run(ctx, nil, kit.Boxed(t.executable), "--check", main)
		}
	}
	return kit.Reword(err, polishStdio)
}

// checkImported finds syntax errors in the other modules. Which kind of module each is, shows only when it is loaded.
func (t toolchain) checkImported(ctx context.Context, w *kit.Workshop, files problems.Code) error {
	sources, _ := kit.SourcesAmong(files, w.Language) // there is a main file
	for _, path := range kit.Paths(kit.Imported(sources)) {
		if _, err := w.Run(ctx, nil, kit.Boxed(t.executable), "--check", path); err != nil && !moduleSyntax.MatchString(err.Error()) {
			return kit.Reword(err, polishStdio)
		}
	}
	return nil
}

func polishStdio(stderr []byte) []byte { return nodeFrames.ReplaceAll(polish(stderr), nil) }
