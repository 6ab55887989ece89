package kit

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gavel/judge/sandbox"
)

func TestACondaEnvironmentIsFoundAndMounted(t *testing.T) {
	root := t.TempDir()
	for _, folder := range []string{"bin", "conda-meta", "etc", "lib/jvm", "x86_64-conda-linux-gnu"} {
		if err := os.MkdirAll(filepath.Join(root, folder), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	compiler := filepath.Join(root, "bin", "x86_64-conda-linux-gnu-gcc")
	if err := os.WriteFile(compiler, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CONDA_PREFIX", root)
	if found := Candidates("gcc"); !slices.Contains(found, compiler) {
		t.Errorf("found only %q", found)
	}
	var want []sandbox.Mount
	for _, folder := range []string{"x86_64-conda-linux-gnu", "bin", "lib"} {
		want = append(want, sandbox.Mount{Host: filepath.Join(root, folder), Inside: Boxed(filepath.Join(root, folder))})
	}
	if got := InPlace(filepath.Join(root, "lib/jvm"), compiler, "/usr/bin/env"); !slices.Equal(got, want) {
		t.Errorf("mounts %v, want %v", got, want)
	}
}

func TestAToolchainStaysOutOfABoxsOwnFolders(t *testing.T) {
	for path, want := range map[string]string{"/tmp/env/bin": "/host/tmp/env/bin", "/tmpl/bin": "/tmpl/bin", "/opt/go": "/opt/go"} {
		if got := Boxed(path); got != want {
			t.Errorf("%s is at %s, want %s", path, got, want)
		}
	}
}
