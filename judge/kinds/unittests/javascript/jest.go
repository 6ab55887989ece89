package javascript

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/kit"
	"gavel/problems/environment"
	"gavel/problems/frameworks"
)

const (
	oldestJest = 29
	// modulesPlugin compiles import and export. Jest does not bring it.
	modulesPlugin = "@babel/plugin-transform-modules-commonjs"
	jestRemedy    = "install Jest 29 or later with " + modulesPlugin + " (Debian: jest; from Gavel's sources: .tools/run --path jest)"
)

// FindJest looks for Jest in the environment, among Gavel's own tools, and where npm and Debian install packages.
func FindJest(_ context.Context, toolchain kit.Toolchain, env environment.Description) (harness.Framework, error) {
	f := newFramework(frameworks.Jest, toolchain, env)
	home, _ := os.UserHomeDir() // without a home, its pattern matches nothing
	tools := cmp.Or(os.Getenv("GAVEL_TOOLS_DIR"), filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(home, ".cache")), "gavel-tools"))
	pinned, _ := filepath.Glob(filepath.Join(tools, "jest-*/node_modules"))
	slices.Reverse(pinned)
	cause := errors.New("not found")
	for _, folder := range slices.Concat(f.modules, pinned, []string{filepath.Join(f.Executable(), "../../lib/node_modules"), "/usr/local/lib/node_modules", "/usr/share/nodejs"}) {
		version, found := versionIn(folder, "jest")
		if !found {
			continue
		}
		var major int
		if _, err := fmt.Sscanf(version, "%d.", &major); err != nil || major < oldestJest {
			cause = fmt.Errorf("the one in %s is too old", folder)
			continue
		}
		if !slices.Contains(f.modules, folder) {
			f.modules = append(f.modules, folder)
		}
		if !slices.ContainsFunc(f.modules, func(folder string) bool { _, has := versionIn(folder, modulesPlugin); return has }) {
			cause = fmt.Errorf("the one in %s lacks Babel's plugin", folder)
			continue
		}
		f.jest, f.version = filepath.Join(folder, "jest"), version
		return f, nil
	}
	return nil, fmt.Errorf("%w; %s", cause, jestRemedy)
}

func versionIn(folder, name string) (version string, found bool) {
	var description struct {
		Version string `json:"version"`
	}
	text, err := os.ReadFile(filepath.Join(folder, name, "package.json")) //nolint:gosec // a folder of the machine's
	found = err == nil && json.Unmarshal(text, &description) == nil
	return description.Version, found
}
