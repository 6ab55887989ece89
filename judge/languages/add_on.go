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
// It also has the spec's links and mounts.
func (a *AddOn) Workshop(ctx context.Context, spec sandbox.Spec) (*kit.Workshop, error) {
	mounts, err := a.withCache(ctx)
	if err != nil {
		return nil, err
	}
	mounts = joinMounts(mounts, a.Tools.Mounts())
	if err := a.ensureCache(ctx, a.cache, a.Tools, mounts); err != nil {
		return nil, fmt.Errorf("prepare %s: %w", a.Tools.Version(), err)
	}
	if _, used := usedCaches.LoadOrStore(a.cache, true); !used {
		forgetOldCaches(a.cache)
	}
	spec.Mounts, spec.DiskBytes = append(joinMounts(mounts, spec.Mounts), sandbox.Mount{Host: a.cache, Inside: kit.AddOnDir}), addOnDiskBytes
	box, err := a.sandbox.NewBox(ctx, spec)
	return &kit.Workshop{Language: a.Description, Box: box, Limits: compileLimits}, err
}
