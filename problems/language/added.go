package language

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// ReadDir reads each *.yaml and *.yml in a folder. Taken lists the IDs that they may not have. Its error names every
// file that has a fault.
func ReadDir(dir string, taken []string) (found []Description, faults error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	fileOf := map[string]string{}
	for _, entry := range entries {
		// Editors and macOS leave hidden files beside the real ones.
		if ending := strings.ToLower(filepath.Ext(entry.Name())); entry.Name()[0] == '.' || ending != ".yaml" && ending != ".yml" {
			continue
		}
		name := filepath.Join(dir, entry.Name())
		content, err := os.ReadFile(name)
		if err != nil {
			faults = errors.Join(faults, err)
			continue
		}
		d, err := Parse(content)
		switch {
		case err != nil:
			faults = errors.Join(faults, fmt.Errorf("%s: %w", name, err))
		case slices.Contains(taken, d.ID):
			faults = errors.Join(faults, fmt.Errorf("%s: the id %q is that of a built-in language: choose another", name, d.ID))
		case fileOf[d.ID] != "":
			faults = errors.Join(faults, fmt.Errorf("%s: the id %q is also that of %s", name, d.ID, fileOf[d.ID]))
		default:
			found, fileOf[d.ID] = append(found, d), name
		}
	}
	return found, faults
}

// Like MIME types, the added languages belong to the process: a file's extension means the same to every part of it.
var added = struct {
	sync.RWMutex
	byID map[string]Description
}{byID: map[string]Description{}}

// Add makes a language known to this process. One that comes from a worker, and so has no Recipe, is left out if it
// has a fault or if this process has read a file of its own for it.
func Add(d Description) {
	added.Lock()
	defer added.Unlock()
	if len(d.faults()) == 0 && (d.HasRecipe() || !added.byID[d.ID].HasRecipe()) {
		added.byID[d.ID] = d
	}
}

// HasRecipe reports whether the language was read from a file, and not only heard of.
func (d Description) HasRecipe() bool { return len(d.Run) > 0 }

// Added lists the added languages by ID.
func Added() []Description {
	added.RLock()
	defer added.RUnlock()
	return slices.SortedFunc(maps.Values(added.byID), func(a, b Description) int { return strings.Compare(a.ID, b.ID) })
}
