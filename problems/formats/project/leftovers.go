package project

import (
	"path"
	"slices"
	"strings"
)

var (
	systemNames      = []string{"__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"}
	toolPatterns     = []string{"__pycache__", "node_modules", "venv", "CMakeFiles", "cmake-build-*", "*.dSYM", "*.egg-info", "*.iml", "*~"}
	compiledPatterns = []string{"a.out", "*.class", "*.pyc", "*.o", "*.obj", "*.a", "*.so", "*.dll", "*.dylib", "*.exe", "*.gch", "*.pdb"}
	// These folders may well hold sources, unless the file of a tool that fills them stands beside them.
	builtBeside = map[string][]string{
		"target": {"Cargo.toml", "pom.xml"},
		"build":  {"build.gradle", "build.gradle.kts", "CMakeLists.txt"},
	}
)

// isHidden reports whether a file or folder is one that its owner does not see.
func isHidden(name string) bool {
	base := path.Base(name)
	return strings.HasPrefix(base, ".") || slices.Contains(systemNames, base)
}

// isBuilt reports whether a compiler, a package manager or an editor made a file or folder.
func isBuilt(name string, exists func(name string) bool) bool {
	return IsToolsOwn(name, exists) || IsCompiled(name)
}

// IsToolsOwn reports whether a system, a build tool or an editor keeps a file or folder for itself.
func IsToolsOwn(name string, exists func(name string) bool) bool {
	folder, base := path.Split(name)
	return slices.Contains(systemNames, base) || matchesAny(toolPatterns, base) ||
		slices.ContainsFunc(builtBeside[base], func(tool string) bool { return exists(folder + tool) })
}

// IsCompiled tells a compiler's output by its name.
func IsCompiled(name string) bool { return matchesAny(compiledPatterns, path.Base(name)) }

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matches, _ := path.Match(pattern, name) // the patterns are valid
		return matches
	})
}
