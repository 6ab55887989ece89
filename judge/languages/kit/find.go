package kit

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gavel/judge/sandbox"
)

const askTimeout = 20 * time.Second

// Candidates lists the places where a program is installed: first on PATH, then
// by the patterns, in which ~ is the home folder and later versions come first.
// A service's PATH rarely holds the folders of pyenv, rustup and the like. Conda's environments come last.
func Candidates(name string, patterns ...string) []string {
	home, _ := os.UserHomeDir() // without a home, its patterns match nothing
	var paths []string
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		paths = append(paths, filepath.Join(dir, name))
	}
	for _, pattern := range slices.Concat(patterns, []string{"/usr/local/bin/" + name, "/usr/bin/" + name}, condaPatterns(name)) {
		matches, _ := filepath.Glob(strings.Replace(pattern, "~", home, 1)) // the patterns are ours
		slices.Reverse(matches)
		paths = append(paths, matches...)
	}
	var found []string
	for _, path := range paths {
		if _, err := exec.LookPath(path); err == nil && filepath.IsAbs(path) && !slices.Contains(found, path) {
			found = append(found, path)
		}
	}
	return found
}

// FindFirst returns the first candidate that open accepts. Remedy says what to install.
func FindFirst(candidates []string, remedy string, open func(path string) (Toolchain, error)) (Toolchain, error) {
	cause := "not found"
	for _, path := range candidates {
		toolchain, err := open(path)
		if err == nil {
			return toolchain, nil
		}
		cause = fmt.Sprintf("%s: %v", path, err)
	}
	return nil, fmt.Errorf("%s; %s", cause, remedy)
}

// Ask runs one of the machine's own programs outside the sandbox, to learn its
// version or its real folder, and returns its trimmed output. No user's text may go into it.
func Ask(ctx context.Context, path string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	command := exec.CommandContext(ctx, path, args...)
	command.Dir = "/" // version managers obey files in the working folder
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// InPlace mounts each path that exists where Boxed says, unless a box has it anyway.
// A path in a Conda environment brings the environment's programs and libraries with it.
func InPlace(paths ...string) []sandbox.Mount {
	var environments []string
	for _, path := range paths {
		environments = append(environments, condaParts(path)...)
	}
	shown := []string{"/bin", "/lib", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share/zoneinfo"}
	var mounts []sandbox.Mount
	for _, path := range slices.Concat(environments, paths) {
		if _, err := os.Stat(path); err == nil && !isWithin(path, shown...) {
			shown = append(shown, path)
			mounts = append(mounts, sandbox.Mount{Host: path, Inside: Boxed(path)})
		}
	}
	return mounts
}

// Boxed is where a box has one of the machine's paths: at the same place, unless that lies in a folder of the box's own.
func Boxed(path string) string {
	if isWithin(path, "/tmp", "/dev", "/box", CacheDir) {
		return "/host" + path
	}
	return path
}

func isWithin(path string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
}

// Fingerprint identifies a file's installed version, for a cache key.
func Fingerprint(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().Unix())
}
