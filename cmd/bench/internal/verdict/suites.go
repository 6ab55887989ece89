package verdict

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"
	"time"

	"gavel/cmd/internal/rig"
)

//go:embed suites.tmpl
var suiteTemplates string

const suiteTests = 30

// suite is a framework's problem, and the commands by which somebody would run it without Gavel.
type suite struct {
	language, solution string
	files              []string
	// prepare runs once, and bare for each submission, in a shell. The paths are Debian's.
	prepare, bare string
	// target is how many times the bare commands' time a verdict may take.
	target float64
}

const junitJars = `$(ls /usr/share/java/{junit-jupiter-{api,engine},junit-platform-{commons,console,engine,launcher,reporting},` +
	`opentest4j,apiguardian-api,picocli,open-test-reporting-{events,schema}}.jar | tr '\n' :)`

var suites = map[string]suite{
	"unittest": {"python", "maths.py", []string{"test_unittest.py"}, "", `/usr/bin/python3 -m unittest`, 1.5},
	"pytest":   {"python", "maths.py", []string{"test_pytest.py"}, "", `/usr/bin/python3 -m pytest -q`, 1.5},
	"junit": {"java", "Maths.java", []string{"MathsTest.java"}, `echo ` + junitJars + `. > jars`,
		`javac -cp "$(<jars)" *.java && java -cp "$(<jars)" org.junit.platform.console.ConsoleLauncher -c MathsTest`, 1},
	"catch2": {"cpp", "maths.cpp", []string{"catch_test.cpp"}, `printf '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n' | g++ -c -x c++ -o main.o -`,
		`g++ -o tests *.cpp main.o && ./tests`, 1},
	"googletest": {"cpp", "maths.cpp", []string{"google_test.cpp"}, "", `g++ -o tests *.cpp -lgtest_main -lgtest && ./tests`, 1.5},
	"go":         {"go", "maths.go", []string{"go.mod", "maths_test.go"}, "", `go test -count=1`, 1.5},
	"node":       {"javascript", "maths.js", []string{"node.test.js"}, "", `node --test`, 1.5},
	"jest":       {"javascript", "maths.js", []string{"package.json", "jest.test.js"}, `echo "$(PATH=$("$REPOSITORY"/.tools/run --path jest):$PATH command -v jest)" > command`, `"$(<command)"`, 1.5},
	"cargo":      {"rust", "src/lib.rs", []string{"Cargo.toml", "tests/twice.rs"}, "", `CARGO_INCREMENTAL=0 cargo test --offline --test twice`, 1.5},
}

// addedFunction makes a solution a new one to its compiler, as another student's would be.
var addedFunction = map[string]string{
	"python": "def other%d(): pass", "java": "class Other%d {}", "cpp": "void other%d() {}", "go": "func Other%d() {}",
	"javascript": "exports.other%d = () => {};", "rust": "pub fn other%d() {}",
}

// SuitesCommand holds the options of the benchmark for unit tests.
type SuitesCommand struct {
	Frameworks []string      `help:"The frameworks to time. By default all."`
	Rounds     int           `default:"5" help:"Timed submissions on each side, after one that warms up."`
	Gap        time.Duration `default:"3s" help:"The longest wait for an idle machine before each."`
	Binary     string        `placeholder:"FILE" type:"existingfile" help:"The gavel command to time. By default it is built."`
}

// Run prints a row of a table for each framework.
func (c SuitesCommand) Run(ctx context.Context) (err error) {
	if c.Frameworks == nil {
		c.Frameworks = slices.Sorted(maps.Keys(suites))
	}
	var languages []string
	for _, name := range c.Frameworks {
		if _, known := suites[name]; !known || c.Rounds < 1 {
			return fmt.Errorf("give at least one round, and frameworks among %s", slices.Sorted(maps.Keys(suites)))
		}
		languages = append(languages, suites[name].language)
	}
	r, err := rig.Start(ctx, rig.Config{Binary: c.Binary})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	gavel, err := openSite(ctx, r, slices.Compact(slices.Sorted(slices.Values(languages))))
	if err != nil {
		return err
	}
	fmt.Print("\n| Framework | Gavel | Bare | Gavel ÷ bare | Target | |\n|---|---|---|---|---|---|\n")
	for _, name := range c.Frameworks {
		if err := c.compare(ctx, gavel, name, filepath.Join(r.Dir, name)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (c SuitesCommand) compare(ctx context.Context, gavel site, name, dir string) error {
	s, files := suites[name], map[string]string{}
	numbers := make([]int, suiteTests)
	for i := range numbers {
		numbers[i] = i + 1
	}
	for _, file := range append(s.files, s.solution) {
		var text strings.Builder
		path := filepath.Join(dir, file)
		err := template.Must(template.New("").Parse(suiteTemplates)).ExecuteTemplate(&text, file, numbers)
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text.String()), 0o600)); err != nil {
			return err
		}
		files[file] = text.String()
	}
	if err := errors.Join(gavel.publishSuite(ctx, name, s, files), shell(ctx, dir, s.prepare)); err != nil {
		return err
	}
	round := 0
	changed := func() string {
		round++
		return files[s.solution] + fmt.Sprintf(addedFunction[s.language], round)
	}
	medians, err := Command{Rounds: c.Rounds, Gap: c.Gap}.interleave(
		func() (time.Duration, error) { return gavel.judge(ctx, name, s.language, changed(), suiteTests) },
		func() (time.Duration, error) {
			err := os.WriteFile(filepath.Join(dir, s.solution), []byte(changed()), 0o600)
			began := time.Now()
			err = errors.Join(err, shell(ctx, dir, s.bare))
			return time.Since(began), err
		})
	if err != nil {
		return err
	}
	ratio := float64(medians[0]) / float64(medians[1])
	fmt.Printf("| %s | %d ms | %d ms | %.2f× | at most %g× | %s |\n", name, medians[0].Milliseconds(), medians[1].Milliseconds(), ratio, s.target,
		map[bool]string{true: "met", false: "missed"}[ratio <= s.target])
	return nil
}

func shell(ctx context.Context, dir, script string) error {
	repository, err := os.Getwd()
	if err != nil {
		return err
	}
	command := exec.CommandContext(ctx, "bash", "-c", script)
	command.Dir, command.Env = dir, append(os.Environ(), "REPOSITORY="+repository, "GOFLAGS=")
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", script, err, output)
	}
	return nil
}

func (s site) publishSuite(ctx context.Context, slug string, suite suite, files map[string]string) error {
	type object = map[string]any
	var tests []object
	for _, name := range suite.files {
		tests = append(tests, object{"path": name, "content": files[name]})
	}
	solution := object{"language": suite.language, "files": []object{{"path": suite.solution, "content": files[suite.solution]}}}
	err := s.admin.Call(ctx, http.MethodPost, "/problems", object{
		"slug": slug, "title": slug, "unit_tests": object{"framework": slug, "files": tests}, "solutions": []object{solution},
	}, nil)
	if err != nil {
		return err
	}
	return s.check(ctx, slug, "/problems/"+slug+"/publish?wait=60", nil)
}
