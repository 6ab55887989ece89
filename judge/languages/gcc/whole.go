package gcc

import (
	"bytes"
	"context"
	"regexp"
	"slices"

	"gavel/judge/languages/kit"
)

var (
	missingMain = regexp.MustCompile("undefined reference to [`']main'")
	objectFile  = regexp.MustCompile(`/tmp/cc\w+\.o:\s?`)
)

func (t toolchain) BuildWhole(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	paths, err := sources.Paths(t.Sources...)
	if err != nil {
		return kit.Whole{}, err
	}
	runtime := []string{"-Wl,--push-state,--no-as-needed", kit.CacheDir + library, "-Wl,--pop-state", "-Wl," + wrapAllocators}
	own := []string{defineMark}
	if sources.Plain {
		// Elsewhere a container's index is not checked, and programs that overstep one harmlessly pass.
		runtime, own = []string{kit.CacheDir + plainObject}, []string{"-U_GLIBCXX_ASSERTIONS"}
	}
	if sources.Standard != "" {
		own = append(own, "-std="+sources.Standard)
	}
	link := t.linking(slices.Concat(
		[]string{"-no-pie", "-o", "program", "-x", t.Name}, paths, []string{"-x", "none", "-lpthread"}, runtime, sources.Options)...)
	var texts [][]byte
	for _, file := range slices.Concat(sources.Files, sources.Extra) {
		texts = append(texts, file.Data)
	}
	err = t.withLibrary(texts, func(flags []string) error {
		return runAll(ctx, w, slices.Concat(t.compile(flags...), own, []string{"-idirafter", kit.SourceDir, "-fmax-errors=5"}, link))
	})
	if !sources.Plain {
		err = kit.Reword(err, explainWhole)
	}
	if err != nil {
		return kit.Whole{}, err
	}
	return kit.Whole{
		Command: kit.Fixed([]string{"GAVEL_WHOLE=1"}, "/box/program"), NativeStack: true, Buffers: !sources.Plain, Polish: explainCrash,
	}, w.KeepProgram("program")
}

func explainWhole(message []byte) []byte {
	if missingMain.Match(message) {
		return []byte("The program has no function main.\n")
	}
	message = bytes.ReplaceAll(message, []byte(kit.SourceDir+"/"), nil)
	return tidyDiagnostics(objectFile.ReplaceAll(message, nil))
}

func (t toolchain) Commands() map[string][]string {
	command := slices.Concat([]string{t.path}, t.portable(), t.ownLibraries())
	return map[string][]string{t.Compiler: command, t.Alias: command}
}
