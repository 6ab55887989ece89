package junit

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/kinds/unittests/harness"
	"gavel/judge/languages/java"
	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/frameworks"
)

const classesDir = "/box/classes"

var (
	// configuring matches the files that would be code or settings on a class path.
	configuring = regexp.MustCompile(`(?i)\.(class|jar)$|(^|/)(META-INF|mockito-extensions)/|(^|/)junit-platform\.properties$`)
	namedAsTest = regexp.MustCompile(`(^|/)(tests?/|Test[^/]*$)|Test(s|er|Case)?\.java$`)
)

func (*framework) Admits(_ harness.Project, file problems.SourceFile) bool {
	return !configuring.MatchString(file.Name) && (!namedAsTest.MatchString(file.Name) || !holdsTests(file))
}

func holdsTests(file problems.SourceFile) bool {
	junit, _ := frameworks.Named(frameworks.JUnit)
	return junit.HoldsTests(file)
}

// isSource leaves out the descriptions of modules and packages, which a class path has no use for.
func isSource(file problems.SourceFile) bool {
	return path.Ext(file.Name) == ".java" && !strings.HasSuffix(file.Name, "-info.java")
}

func (f *framework) Build(ctx context.Context, shop *kit.Workshop, project harness.Project) (harness.Launch, error) {
	trusted, err := dropSettings(shop, project)
	if err != nil {
		return harness.Launch{}, err
	}
	ahead, behind := arrange(suppliedJars(trusted))
	before := boxed(slices.Concat(ahead, f.jars))
	after := slices.Concat(boxed(behind), resourceRoots(project), []string{standInDir})
	partly, err := shop.Run(ctx, nil, slices.Concat(
		f.java(archive, java.CompilerFlags(), append(boxed(f.jars), runnerDir)), []string{"gavel.junit.ProjectCompiler", "output=/tmp/classes"},
		labelled("library", slices.Concat(before, after)), sourceArgs(project))...)
	if err != nil {
		return harness.Launch{}, err
	}
	shared := archive
	if len(ahead) > 0 {
		shared = java.Archive
	}
	args := slices.Concat(
		f.java(shared, runFlags(project), slices.Concat(before, []string{runnerDir, classesDir}, after)),
		[]string{"gavel.junit.Runner", classesDir}, idleEngines(trusted))
	launch := harness.Launch{Args: args, Explain: explain}
	if bytes.Contains(partly, []byte("error")) { // and not only a warning of the JVM's
		launch.Partly = partly
	}
	return launch, shop.KeepFolder("classes", path.Base(classesDir))
}

// dropSettings removes the student's files that could configure JUnit or stand in for a class, unless they are just as
// the assignment gave them. It returns those, with the instructor's files.
func dropSettings(shop *kit.Workshop, project harness.Project) (problems.Code, error) {
	trusted := slices.Clone(project.Suite)
	for _, file := range project.Submission {
		if !configuring.MatchString(file.Name) {
			continue
		}
		if project.IsUnchanged(file) {
			trusted = append(trusted, file)
		} else if err := shop.Box.Remove(path.Join(path.Base(kit.SourceDir), file.Name)); err != nil {
			return nil, err
		}
	}
	return trusted, nil
}

func sourceArgs(project harness.Project) []string {
	args := labelled("option", project.Options)
	seen := map[string]bool{} // courses keep copies, as beside the starter and beside the solution
	for _, file := range kit.Filter(project.Suite, isSource) {
		switch {
		case seen[string(file.Data)]:
		case holdsTests(file):
			args = append(args, "tests="+kit.Path(file))
		default:
			args = append(args, "support="+kit.Path(file))
		}
		seen[string(file.Data)] = true
	}
	known := map[string]bool{}
	for _, file := range kit.Filter(project.Models(), isSource) {
		known[file.Name] = true
		outline := outlineOf(file.Data)
		for _, name := range outline.types {
			args = append(args, "expected="+strings.TrimPrefix(outline.pkg+"."+name, "."))
		}
		for _, m := range outline.methods {
			if strings.HasPrefix(m.name, "assert") || m.name == "fail" {
				args = append(args, "expected="+m.name+"()")
			}
		}
	}
	for _, file := range kit.Filter(project.Submission, isSource) {
		if known[file.Name] {
			args = append(args, "known="+kit.Path(file))
		} else {
			args = append(args, "added="+kit.Path(file))
		}
	}
	if project.RunSkipped {
		args = append(args, "erase=org.junit.Ignore", "erase=org.junit.jupiter.api.Disabled")
	}
	return args
}

var resourceFolder = regexp.MustCompile(`^(.*?/)??(resources|res)/`)

// resourceRoots lists the folders that a build tool or an IDE would copy onto the class path, those of tests first.
// Only the instructor's files tell them.
func resourceRoots(project harness.Project) (roots []string) {
	add := func(folder string) {
		if root := path.Join(kit.SourceDir, folder); !slices.Contains(roots, root) && !strings.ContainsAny(root, ":*") {
			roots = append(roots, root)
		}
	}
	files := slices.Concat(project.Suite, project.Models())
	for _, file := range files {
		if folder := resourceFolder.FindString(file.Name); strings.Contains(folder, "test/") {
			add(folder)
		}
	}
	for _, file := range files {
		if folder := resourceFolder.FindString(file.Name); folder != "" {
			add(folder)
		} else if isSource(file) {
			add(strings.TrimSuffix("/"+path.Dir(file.Name), "/"+strings.ReplaceAll(outlineOf(file.Data).pkg, ".", "/")))
		}
	}
	add("src/main/resources")
	add(".")
	return roots
}

func runFlags(project harness.Project) []string {
	// Build tools run tests with assertions on. The locale is the one that tests of formatted numbers mostly assume.
	flags := append(java.ProgramFlags(project.MemoryMB), "-ea", "-Xss16m", "-Djava.awt.headless=true", "-Duser.language=en", "-Duser.country=US")
	if slices.Contains(project.Options, "--enable-preview") {
		flags = append(flags, "--enable-preview")
	}
	return flags
}

var (
	usesJupiter = regexp.MustCompile(`\bjupiter\b`)
	usesVintage = regexp.MustCompile(`\bjunit\.(framework|runner|experimental|[A-Z*])`)
)

// idleEngines names the engines that need not start. That of suites would run tests a second time.
func idleEngines(files problems.Code) []string {
	idle := []string{"SuiteTestEngine"}
	uses := func(pattern *regexp.Regexp) bool {
		return slices.ContainsFunc(files, func(file problems.SourceFile) bool { return isSource(file) && pattern.Match(file.Data) })
	}
	switch jupiter, vintage := uses(usesJupiter), uses(usesVintage); {
	case jupiter && !vintage:
		return append(idle, "VintageTestEngine")
	case vintage && !jupiter:
		return append(idle, "JupiterTestEngine")
	}
	return idle
}
