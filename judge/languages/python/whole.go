package python

import (
	"context"
	_ "embed"
	"slices"

	"gavel/judge/languages/kit"
)

var (
	//go:embed launcher.py
	launcher []byte
	//go:embed starter.py.txt
	stdioStarter string
)

func (t toolchain) BuildWhole(ctx context.Context, w *kit.Workshop, sources kit.Sources) (kit.Whole, error) {
	main, err := sources.Main([]string{".py", ".py3"}, "__main__.py", "main.py")
	if err != nil {
		return kit.Whole{}, err
	}
	if sources.Plain {
		return kit.Whole{Command: kit.Fixed(append(t.env(), "PYTHONPATH="+kit.CacheDir), t.python(), "-s", main)}, nil
	}
	const launcher = kit.CacheDir + "/launcher.pyc"
	_, err = w.Run(ctx, t.env(), t.python(), "-S", launcher, "check", main)
	return kit.Whole{Command: kit.Fixed(t.env(), t.python(), "-S", launcher, "run", main), Buffers: true}, err
}

func (t toolchain) Commands() map[string][]string {
	command := slices.Concat([]string{"/usr/bin/env"}, t.env(), []string{t.python()})
	return map[string][]string{"python3": command, "python": command}
}
