package rust

import (
	"context"
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
)

//go:embed starter.rs.txt
var stdioStarter string

var starved = regexp.MustCompile(`(?m)^memory allocation of \d+ bytes failed`)

func (t *toolchain) BuildWhole(ctx context.Context, shop *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	main, err := sources.Main([]string{".rs"}, "main.rs", "src/main.rs")
	if err != nil {
		return kit.Whole{}, err
	}
	if sources.CompileMemoryBytes == 0 {
		shop.Limits.MemoryBytes = compileMemoryBytes
	}
	// Panics unwind, unlike a function's: a whole program may catch them.
	command := append(t.compiler(), "-Copt-level=2", "-Clink-arg=-s", "--crate-name=solution", "-o", "solution", main)
	var env []string
	compile := func(edition ...string) error {
		_, err := shop.Run(ctx, env, slices.Concat(command, edition, sources.Options)...)
		return err
	}
	if !sources.Plain {
		command, env = append(command, "-Awarnings", defineMark), markEnv
	}
	switch {
	case slices.ContainsFunc(sources.Options, func(option string) bool { return strings.HasPrefix(option, "--edition") }):
		err = compile()
	case sources.Standard != "" && compile("--edition="+sources.Standard) == nil:
	default:
		if err = compile("--edition=2021"); t.needs2024(err) {
			err = compile("--edition=2024")
		}
	}
	if err != nil {
		return kit.Whole{}, kit.Reword(err, func(message []byte) []byte { return summary.ReplaceAll(message, nil) })
	}
	return kit.Whole{
		Command:     kit.Fixed([]string{"MALLOC_ARENA_MAX=1"}, "/box/solution"),
		NativeStack: true, Starved: starved, Polish: explainCrash, Explained: explained,
	}, shop.KeepProgram("solution")
}
