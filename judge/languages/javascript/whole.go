package javascript

import (
	"context"
	_ "embed"
	"regexp"

	"gavel/judge/languages/kit"
)

//go:embed starter.js.txt
var stdioStarter string

var (
	// moduleSyntax is how Node refuses an ES module that it took for a script.
	moduleSyntax = regexp.MustCompile(`SyntaxError: (Cannot use import|Cannot use 'import.meta'|Unexpected token 'export'|await is only valid)`)
	nodeFrames   = regexp.MustCompile(`(?m)^( +at .*\bnode:.*[\d)]|Node\.js v.*)\n`)
	starved      = regexp.MustCompile(`RangeError: Array buffer allocation failed`)
)

func (t toolchain) BuildWhole(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	main, err := sources.Main([]string{".js", ".cjs", ".mjs"}, "main.js", "index.js")
	snapshotWorks := false
	if err == nil && !sources.Plain {
		// This tries the snapshot along with the source. If either fails, the plain check tells which.
		_, err = w.Run(ctx, nil, t.fromSnapshot(kit.CacheDir, "--check", main)...)
		if snapshotWorks = err == nil; !snapshotWorks {
			err = t.check(ctx, w, main)
		}
	}
	return kit.Whole{
		Command: func(room kit.Room) (args, env []string) {
			stack := min(stackKB, room.StackBytes>>10*7/8)
			if snapshotWorks && stack == stackKB {
				return t.fromSnapshot(kit.CacheDir, main), nil
			}
			return t.node(stack, main), nil
		},
		Starved: starved, Polish: polishWhole,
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
	return kit.Reword(err, polishWhole)
}

func polishWhole(stderr []byte) []byte { return nodeFrames.ReplaceAll(polish(stderr), nil) }
