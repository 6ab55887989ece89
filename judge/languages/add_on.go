package languages

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"sync"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
)

// AddOn is a language that works on this machine, with one of its add-ons.
type AddOn struct {
	*Installation
	Tools kit.Tools
	cache string
}

// addOnDiskBytes has room for an instructor's files, and for what is built from them.
const addOnDiskBytes = 4 * problems.MaxSuiteBytes

// With joins an add-on to the language.
func (i *Installation) With(id string, tools kit.Tools) *AddOn {
	root := filepath.Dir(filepath.Dir(i.cache))
	return &AddOn{Installation: i, Tools: tools, cache: cachePath(root, url.PathEscape(id), i.cache+tools.CacheKey())}
}

var usedCaches sync.Map

// Workshop returns an empty box that has the language and the add-on, which is prepared first if it has not been.
// The box also shows the other languages, whose commands are then in CommandsDir, and has the spec's links and mounts.
func (a *AddOn) Workshop(ctx context.Context, spec sandbox.Spec, others ...*Installation) (*kit.Workshop, error) {
	mounts, err := a.mounts(ctx)
	if err != nil {
		return nil, err
	}
	mounts = joinMounts(joinMounts(mounts, a.Tools.Mounts()), spec.Mounts)
	if err := a.ensureCache(ctx, a.cache, a.Tools, mounts); err != nil {
		return nil, fmt.Errorf("prepare %s: %w", a.Tools.Version(), err)
	}
	if _, used := usedCaches.LoadOrStore(a.cache, true); !used {
		forgetOldCaches(a.cache)
	}
	for _, other := range others {
		mounts = joinMounts(mounts, other.toolchain.Mounts())
	}
	spec.Mounts, spec.DiskBytes = append(mounts, sandbox.Mount{Host: a.cache, Inside: kit.AddOnDir}), addOnDiskBytes
	box, err := a.sandbox.NewBox(ctx, spec)
	if err != nil {
		return nil, err
	}
	shop := &kit.Workshop{Language: a.Description, Box: box, Limits: compileLimits}
	if err := putCommands(shop, others); err != nil {
		_ = box.Close()
		return nil, err
	}
	return shop, nil
}
