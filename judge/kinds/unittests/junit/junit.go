// Package junit runs tests for JUnit 3, 4 and 5, all through the JUnit Platform.
package junit

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/java"
	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
	"gavel/problems"
	"gavel/problems/environment"
)

//go:embed runner rehearsal standins
var sources embed.FS

const (
	runnerDir  = kit.AddOnDir + "/runner"
	standInDir = kit.AddOnDir + "/standins"
	archive    = kit.AddOnDir + "/junit.jsa"
)

type framework struct {
	jdk java.JDK
	// jars are the machine's and the environment's, in the order of the class path.
	jars []jar
}

// Find looks for JUnit among Debian's jars and the environment's.
func Find(_ context.Context, toolchain kit.Toolchain, env environment.Description) (harness.Framework, error) {
	jdk, ok := toolchain.(java.JDK)
	if !ok {
		return nil, errors.New("JUnit needs the built-in language Java")
	}
	own, err := environmentJars(env)
	if err != nil {
		return nil, err
	}
	ahead, behind := arrange(own)
	f := &framework{jdk: jdk, jars: slices.Concat(ahead, debianJars(), behind)}
	if !anyHas(f.jars, launcherClass) || !anyHas(f.jars, junit4Class) {
		return nil, errors.New("not found; install JUnit 4 and 5 (Debian: junit4 junit5 libassertj-core-java)")
	}
	return f, nil
}

func (f *framework) Version() string {
	for _, j := range f.jars {
		if version := j.version(); version != "" && j.has[jupiterClass] {
			return "JUnit " + version
		}
	}
	return "JUnit 5"
}

// Mounts has all of Debian's jars, since they name each other.
func (*framework) Mounts() []sandbox.Mount { return kit.InPlace(debianDir) }

func (f *framework) CacheKey() string {
	key := fmt.Append(nil, java.CompilerFlags(), embedded("runner"), embedded("rehearsal"), embedded("standins"))
	for _, j := range f.jars {
		key = append(key, kit.Fingerprint(j.host)...)
	}
	return string(key)
}

func embedded(folder string) (files problems.Code) {
	entries, _ := fs.ReadDir(sources, folder) // embedded files can always be read
	for _, entry := range entries {
		data, _ := sources.ReadFile(path.Join(folder, entry.Name()))
		files = append(files, problems.SourceFile{Name: path.Join(folder, entry.Name()), Data: data})
	}
	return files
}

// Prepare compiles the runner, and archives the classes of the JDK and of JUnit that a compile and a run load.
func (f *framework) Prepare(ctx context.Context, shop *kit.Workshop) error {
	runner := slices.Concat(embedded("runner"), embedded("standins"))
	samples := kit.Filter(embedded("rehearsal"), func(file problems.SourceFile) bool {
		return !strings.Contains(file.Name, "AssertJ") || anyHas(f.jars, assertJClass)
	})
	for _, file := range slices.Concat(runner, samples) {
		if err := shop.Replace(file, file.Data); err != nil {
			return err
		}
	}
	const prepared, classes, list = kit.PreparedDir + "/runner", "/tmp/classes", "/tmp/classes.list"
	if err := errors.Join(shop.Box.MakeWorkFolder("classes"), shop.Put("request", []byte("key\n\n"))); err != nil {
		return err
	}
	jars := boxed(f.jars)
	for _, command := range [][]string{
		append([]string{
			f.jdk.Tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-XDstringConcat=inline",
			"-cp", strings.Join(jars, ":"), "-d", prepared,
		}, kit.Paths(runner)...),
		// Projects are compiled against these, and not against the runner.
		{"/bin/sh", "-c", `mkdir "$1" && mv "$0/com" "$1"`, prepared, path.Join(kit.PreparedDir, path.Base(standInDir))},
		slices.Concat([]string{"/bin/sh", "-c", `exec "$@" 3</box/request 4>/dev/null`, "sh"},
			f.java(java.Archive, java.CompilerFlags(), append(jars, prepared, classes)),
			[]string{"-Xshare:off", "-XX:DumpLoadedClassList=" + list, "gavel.junit.Rehearsal", classes, "output=" + classes},
			labelled("library", jars), labelled("tests", kit.Paths(samples))),
		// The archive suits every class path that starts with these jars.
		{
			f.jdk.Tool("java"), "-Xshare:dump", "-Xmx256m", "-cp", strings.Join(jars, ":"), "-XX:SharedClassListFile=" + list,
			"-XX:SharedArchiveFile=" + path.Join(kit.PreparedDir, path.Base(archive)),
		},
	} {
		if _, err := shop.Run(ctx, nil, command...); err != nil {
			return err
		}
	}
	return nil
}

func (f *framework) java(archive string, flags, classPath []string) []string {
	return slices.Concat([]string{f.jdk.Tool("java"), "-XX:SharedArchiveFile=" + archive, "-cp", strings.Join(classPath, ":")}, flags)
}

// labelled makes arguments for the class ProjectCompiler.
func labelled(word string, values []string) (args []string) {
	for _, value := range values {
		args = append(args, word+"="+value)
	}
	return args
}
