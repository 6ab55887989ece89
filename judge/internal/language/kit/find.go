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

	"gavel/judge/internal/sandbox"
)

const askTimeout = 20 * time.Second

// Candidates lists the places where a program is installed: first on PATH, then
// by the patterns, in which ~ is the home folder and later versions come first.
// A service's PATH rarely holds the folders of pyenv, rustup and the like.
func Candidates(name string, patterns ...string) []string {
	home, _ := os.UserHomeDir() // without a home, its patterns match nothing
	var paths []string
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		paths = append(paths, filepath.Join(dir, name))
	}
	for _, pattern := range slices.Concat(patterns, []string{"/usr/local/bin/" + name, "/usr/bin/" + name}) {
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

// InPlace mounts each path that exists at its own place, unless every box has it anyway.
func InPlace(paths ...string) []sandbox.Mount {
	var mounts []sandbox.Mount
	for _, path := range paths {
		mount := sandbox.Mount{Host: path, Inside: path}
		if _, err := os.Stat(path); err == nil && !inEveryBox(path) && !slices.Contains(mounts, mount) {
			mounts = append(mounts, mount)
		}
	}
	return mounts
}

func inEveryBox(path string) bool {
	system := []string{"/bin", "/lib", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec"}
	return slices.ContainsFunc(system, func(dir string) bool { return strings.HasPrefix(path+"/", dir+"/") })
}

// Fingerprint identifies a file's installed version, for a cache key.
func Fingerprint(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return path
	}
	return fmt.Sprint(path, info.Size(), info.ModTime().Unix())
}
