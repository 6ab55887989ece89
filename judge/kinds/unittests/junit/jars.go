package junit

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/environment"
)

const debianDir = "/usr/share/java"

// Classes by which a jar is known, whatever it is called.
const (
	// launcherClass came with JUnit 5.8, which has all that the runner uses.
	launcherClass = "org/junit/platform/launcher/LauncherSession.class"
	engineClass   = "org/junit/jupiter/engine/JupiterTestEngine.class"
	jupiterClass  = "org/junit/jupiter/api/Test.class"
	junit4Class   = "org/junit/Test.class"
	assertJClass  = "org/assertj/core/api/Assertions.class"
)

// debianLibraries maps the names of Debian's jars to the class by which each is known, if it is. Their manifests bring more.
var debianLibraries = [][2]string{
	{"junit-jupiter-api", jupiterClass}, {"junit-jupiter-engine", engineClass}, {"junit-jupiter-params"},
	{"junit-platform-launcher", launcherClass}, {"junit-platform-engine"}, {"junit-platform-commons"}, {"junit-vintage-engine"},
	{"opentest4j"}, {"apiguardian-api"}, {"junit4", junit4Class}, {"hamcrest"}, {"assertj-core", assertJClass},
	{"mockito-core"}, {"byte-buddy"}, {"byte-buddy-agent"}, {"objenesis"},
}

// Jars with these packages are parts of JUnit 5, and of the other libraries that Debian has an old version of.
var (
	platformPart = regexp.MustCompile(`^org/(junit/(jupiter|platform|vintage)|opentest4j)/`)
	libraryPart  = regexp.MustCompile(`^(org/(assertj|mockito|objenesis)|net/bytebuddy)/`)
)

// jar is an entry of the class path.
type jar struct {
	// host is empty for one among a project's files.
	host, boxed           string
	has                   map[string]bool
	isPlatform, isLibrary bool
}

func (j *jar) inspect(archive *zip.Reader) {
	j.has = map[string]bool{}
	for _, file := range archive.File {
		switch file.Name {
		case launcherClass, engineClass, jupiterClass, junit4Class, assertJClass:
			j.has[file.Name] = true
		}
		j.isPlatform = j.isPlatform || platformPart.MatchString(file.Name)
		j.isLibrary = j.isLibrary || libraryPart.MatchString(file.Name)
	}
}

var versionInName = regexp.MustCompile(`-([5-9]\.[\d.]+)\.jar$`)

// version is told by the jar's name, or by another name for it, as Debian has.
func (j *jar) version() string {
	names, _ := filepath.Glob(strings.TrimSuffix(j.host, ".jar") + "*.jar")
	for _, name := range names {
		if match := versionInName.FindStringSubmatch(name); match != nil {
			return match[1]
		}
	}
	return ""
}

func anyHas(jars []jar, class string) bool {
	return slices.ContainsFunc(jars, func(j jar) bool { return j.has[class] })
}

func boxed(jars []jar) (paths []string) {
	for _, j := range jars {
		paths = append(paths, j.boxed)
	}
	return slices.Clip(paths)
}

// arrange splits jars into those that go before the machine's on the class path, and those that go after. The parts of
// JUnit 5 must be of one version, so they go first only if they are all there: an IDE's folder lacks the launcher.
func arrange(jars []jar) (ahead, behind []jar) {
	whole := anyHas(jars, launcherClass) && anyHas(jars, engineClass)
	for _, j := range jars {
		if j.isPlatform && whole || !j.isPlatform && j.isLibrary {
			ahead = append(ahead, j)
		} else {
			behind = append(behind, j)
		}
	}
	return ahead, behind
}

func debianJars() (jars []jar) {
	for _, library := range debianLibraries {
		name := path.Join(debianDir, library[0]+".jar")
		if _, err := os.Stat(name); err == nil {
			jars = append(jars, jar{host: name, boxed: name, has: map[string]bool{library[1]: true}})
		}
	}
	return jars
}

// environmentJars opens each library that is a jar, and the jars in each that is a folder.
func environmentJars(env environment.Description) (jars []jar, err error) {
	for _, library := range env.Libraries {
		// With a slash, a link to a folder is followed.
		if info, err := os.Stat(library); err == nil && info.IsDir() {
			library += "/"
		}
		err := filepath.WalkDir(library, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !isJar(name) {
				return err
			}
			archive, err := zip.OpenReader(name)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			j := jar{host: name, boxed: kit.Boxed(name)}
			j.inspect(&archive.Reader)
			jars = append(jars, j)
			return archive.Close()
		})
		if err != nil {
			return nil, fmt.Errorf("read the environment's jars: %w", err)
		}
	}
	return jars, nil
}

func isJar(name string) bool { return strings.EqualFold(path.Ext(name), ".jar") }

// notLibraries matches the jars of build tools, what they have built, and sources and manuals.
var notLibraries = regexp.MustCompile(`(^|/)(\.mvn|gradle/wrapper|target|build/libs)/|-(sources|javadoc)\.jar$|[:*]`)

// suppliedJars passes over a file that is no archive, such as a pointer of Git LFS, which javac would stop at.
func suppliedJars(files problems.Code) (jars []jar) {
	for _, file := range files {
		if !isJar(file.Name) || notLibraries.MatchString(file.Name) {
			continue
		}
		if archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data))); err == nil {
			j := jar{boxed: kit.Path(file)}
			j.inspect(archive)
			jars = append(jars, j)
		}
	}
	return jars
}
