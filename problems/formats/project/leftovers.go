package project

import (
	"path"
	"slices"
	"strings"
)

var (
	systemNames   = []string{"__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"}
	builtPatterns = []string{
		"__pycache__", "node_modules", "venv", "CMakeFiles", "cmake-build-*", "*.dSYM", "*.egg-info", "*.iml", "*~",
		"a.out", "*.class", "*.pyc", "*.o", "*.obj", "*.a", "*.so", "*.dll", "*.dylib", "*.exe", "*.gch", "*.pdb",
	}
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
	folder, base := path.Split(name)
	return slices.ContainsFunc(builtBeside[base], func(tool string) bool { return exists(folder + tool) }) ||
		slices.ContainsFunc(builtPatterns, func(pattern string) bool {
			matches, _ := path.Match(pattern, base) // the patterns are valid
			return matches
		})
}
