package assignment_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gavel/problems/formats/assignment"
)

type files = map[string]string

const (
	pyStub     = "def add(a, b):\n    \"\"\"Adds.\"\"\"\n    # TODO\n    pass\n"
	pySolved   = "def add(a, b):\n    # TODO\n    return a + b\n"
	pyTest     = "from calc import add\n\ndef test_add():\n    assert add(1, 2) == 3\n"
	javaStub   = "package hw;\npublic class Calc {\n  int add(int a, int b) { throw new UnsupportedOperationException(); }\n}\n"
	javaSolved = "package hw;\npublic class Calc {\n  int add(int a, int b) { return a + b; }\n}\n"
	javaTest   = "package hw;\nclass CalcTest {\n  @Test void adds() { assertEquals(3, new Calc().add(1, 2)); }\n}\n"
	goStub     = "package calc\n\nfunc Add(a, b int) int {\n\tpanic(\"implement me\")\n}\n"
	goSolved   = "package calc\n\nfunc Add(a, b int) int { return a + b }\n"
	goTest     = "package calc\n\nfunc TestAdd(t *testing.T) {}\n"
	jsStub     = "const add = (a, b) => {\n};\nmodule.exports = add;\n"
	jsSolved   = "const add = (a, b) => {\n  return a + b;\n};\nmodule.exports = add;\n"
	jsTest     = "const add = require('./calc');\ntest('adds', () => {});\n"
)

func sorted(all files, code assignment.Role) (*assignment.Assignment, error) {
	folder := assignment.Folder{Name: "hw1", Sizes: map[string]int64{}, Text: func(name string) string { return all[name] }, Code: code}
	for name, text := range all {
		folder.Sizes[name] = int64(len(text))
	}
	return assignment.Sort(folder)
}

func mustSort(t *testing.T, all files) *assignment.Assignment {
	t.Helper()
	a, err := sorted(all, "")
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// roles has a word for each file: its role, its path, and after ">" its name if that differs.
func roles(a *assignment.Assignment) []string {
	var words []string
	for _, f := range a.Files {
		word := fmt.Sprintf("%s:%s", f.Role, f.Path)
		if f.Name != f.Path && f.Name != "" {
			word += ">" + f.Name
		}
		words = append(words, word)
	}
	return slices.Sorted(slices.Values(words))
}

func content(t *testing.T, a *assignment.Assignment, all files, role assignment.Role, name string) string {
	t.Helper()
	i := slices.IndexFunc(a.Files, func(f assignment.File) bool { return f.Role == role && f.Name == name })
	if i < 0 {
		t.Fatalf("no %s is named %s: %q", role, name, roles(a))
	}
	if a.Files[i].Edit == nil {
		return all[a.Files[i].Path]
	}
	return a.Files[i].Edit(all[a.Files[i].Path])
}

var layouts = map[string]struct {
	files           files
	framework, want string
}{
	"folders": {files{
		"README.md": "![](a.png)", "a.png": "", "rubric.pdf": "", "hw1.pdf": "", "starter/calc.py": pyStub, "starter/test_calc.py": pyTest, "starter/n.csv": "1",
		"solution/calc.py": pySolved, "solution/README.md": "", "solution/test_calc.py": pyTest, "hidden/test_more.py": pyTest, "hidden/big.txt": "1",
	}, "pytest", `statement:README.md statement:hw1.pdf starter:starter/calc.py>calc.py solution:solution/calc.py>calc.py visible_support:starter/n.csv>n.csv
		visible_tests:solution/test_calc.py>test_calc.py hidden_tests:hidden/test_more.py>test_more.py hidden_support:hidden/big.txt>big.txt`},
	"the instructor's copy has more tests": {files{
		"handout/calc.py": pyStub, "handout/test_calc.py": pyTest, "reference/calc.py": pySolved, "reference/test_calc.py": pyTest + "def test_more(): pass",
	}, "pytest", `starter:handout/calc.py>calc.py starter:handout/test_calc.py>test_calc.py solution:reference/calc.py>calc.py
		hidden_tests:reference/test_calc.py>test_calc.py`},
	"names": {files{"calc_starter.py": pyStub, "calc_sol.py": pySolved, "test_public.py": pyTest, "test_public_key.py": pyTest, "test_private.py": pyTest},
		"pytest", `starter:calc_starter.py>calc.py solution:calc_sol.py>calc.py visible_tests:test_public.py hidden_tests:test_public_key.py hidden_tests:test_private.py`},
	"solution.py beside a stub": {files{"calc.py": pyStub, "solution.py": pySolved, "other_way.py": pySolved, "test_calc.py": pyTest},
		"pytest", `starter:calc.py solution:solution.py>calc.py hidden_support:other_way.py hidden_tests:test_calc.py`},
	"solution.py alone": {files{"solution.py": pySolved, "test_calc.py": pyTest}, "pytest", `solution:solution.py>calc.py hidden_tests:test_calc.py`},
	"a stub called solution.py": {files{"solution.py": pyStub, "test_it.py": strings.Replace(pyTest, "calc", "solution", 1)},
		"pytest", `starter:solution.py hidden_tests:test_it.py`},
	"only tests": {files{"tests/test_calc.py": pyTest}, "pytest", `starter:tests/test_calc.py>calc.py hidden_tests:tests/test_calc.py>test_calc.py`},
	"only tests in a Maven tree": {files{"src/test/java/hw/CalcTest.java": javaTest}, "junit",
		`starter:src/test/java/hw/CalcTest.java>src/main/java/hw/Calc.java hidden_tests:src/test/java/hw/CalcTest.java`},
	"only the data is given": {files{"calc.py": "NUMBERS = [1, 2]\n", "test_calc.py": pyTest, "sums.rst": ""}, "pytest", `statement:sums.rst starter:calc.py hidden_tests:test_calc.py`},
	"a solution with a misspelt name": {files{"calc.py": strings.Replace(pySolved, "add", "ad", 1), "test_calc.py": pyTest},
		"pytest", `solution:calc.py hidden_tests:test_calc.py`},
	"code is to follow": {files{"calc.js": "const numbers = [1, 2];\n// Write your code here\n", "calc.test.js": jsTest},
		"jest", `starter:calc.js hidden_tests:calc.test.js`},
	"only finished code": {files{"src/calc.py": pySolved, "tests/test_calc.py": pyTest, "tests/conftest.py": ""},
		"pytest", `solution:src/calc.py hidden_tests:tests/test_calc.py hidden_support:tests/conftest.py`},
	"a stub beside an oracle": {files{"calc.py": pyStub, "reference_impl.py": pySolved, "test_calc.py": "import reference_impl\n" + pyTest},
		"pytest", `starter:calc.py hidden_support:reference_impl.py hidden_tests:test_calc.py`},
	"tests that compare with the solution": {files{"calc.py": pyStub, "calc_solution.py": pySolved, "test_calc.py": "import calc_solution\n" + pyTest},
		"pytest", `starter:calc.py solution:calc_solution.py>calc.py hidden_support:calc_solution.py hidden_tests:test_calc.py`},
	"a package called student": {files{"student/calc.py": pySolved, "tests/test_calc.py": strings.Replace(pyTest, "calc", "student.calc", 1)},
		"pytest", `solution:student/calc.py hidden_tests:tests/test_calc.py`},
	"the folder is a package": {files{"__init__.py": "", "calc.py": pyStub, "test_calc.py": strings.Replace(pyTest, "calc", "hw1.calc", 1)},
		"pytest", `starter:__init__.py>hw1/__init__.py starter:calc.py>hw1/calc.py hidden_tests:test_calc.py>hw1/test_calc.py`},
	"ok": {files{
		"hw.py": "def f():\n    '''\n    >>> f()\n    1\n    '''\n    \"*** YOUR CODE HERE ***\"\n", "hw.ok": `{"src": ["hw.py"]}`, "ok": "",
		"check.py": pySolved, "tests/q.py": "test = {'code': '''\n>>> 1\n'''}",
	}, "doctest", `starter:hw.py visible_support:check.py`},
	"doctests in a solution": {files{"hw.py": "def f(n):\n    '''\n    >>> f(1)\n    2\n    '''\n    return n + 1\n"}, "doctest", `solution:hw.py hidden_tests:hw.py`},
	"maven": {files{
		"pom.xml": "", "mvnw": "", "src/main/java/hw/Calc.java": javaStub, "src/test/java/hw/CalcTest.java": javaTest, "solution/Calc.java": javaSolved,
		"solution/Node.java": "class Node {}", "lib/x.jar": "", "Calc.class": "", "Given.class": "",
	}, "junit", `visible_support:pom.xml starter:src/main/java/hw/Calc.java solution:solution/Calc.java>src/main/java/hw/Calc.java hidden_support:lib/x.jar
		solution:solution/Node.java>src/main/java/hw/Node.java hidden_tests:src/test/java/hw/CalcTest.java hidden_support:Given.class`},
	"go": {files{"go.mod": "", "starter/calc.go": goStub, "solution/calc.go": goSolved, "tests/public/calc_test.go": goTest, "tests/hidden/calc_test.go": goTest},
		"go", `visible_support:go.mod starter:starter/calc.go>calc.go solution:solution/calc.go>calc.go hidden_tests:tests/hidden/calc_test.go>calc_test.go
		visible_tests:tests/public/calc_test.go>tests_public_calc_test.go`},
	"a spec for the solution": {files{
		"calc.js": jsStub, "calc.spec.js": jsTest, "solution/calc-solution.js": jsSolved, "solution/calc-solution.spec.js": strings.Replace(jsTest, "calc", "calc-solution", 1),
	}, "jest", `starter:calc.js solution:solution/calc-solution.js>calc.js hidden_tests:calc.spec.js`},
	"tests that reach into the starter": {files{"starter/calc.js": jsStub, "solution/calc.js": jsSolved, "test/a.js": strings.Replace(jsTest, "./", "../starter/", 1)},
		"jest", `starter:starter/calc.js solution:solution/calc.js>starter/calc.js hidden_tests:test/a.js`},
	"C under GoogleTest": {files{"calc.c": "int add(int a, int b) { return 0; }", "calc.h": "int add(int, int);", "sample_test.cpp": "TEST(A, B) {}", "calc.o": ""},
		"googletest", `starter:calc.c starter:calc.h visible_tests:sample_test.cpp`},
	"exercism": {files{
		".meta/config.json": `{"files": {"solution": ["calc.cpp", "calc.h"], "test": ["calc_test.cpp"], "example": [".meta/example.h"]}}`, ".meta/example.h": "",
		".docs/instructions.md": "", ".docs/hints.md": "", "calc.cpp": "", "calc.h": "", "calc_test.cpp": "TEST_CASE()", "test/catch.hpp": "", "gradlew": "",
		"secret_test.cpp": "TEST_CASE()",
	}, "catch2", `statement:.docs/instructions.md starter:calc.cpp starter:calc.h solution:calc.cpp solution:.meta/example.h>calc.h
		visible_tests:calc_test.cpp visible_support:test/catch.hpp hidden_tests:secret_test.cpp`},
	"gradescope": {files{"run_autograder": "", "README.md": "", "solution/calc.py": pySolved, "tests/test_public.py": pyTest, ".env": "",
		"incorrect_1/calc.py": pyStub}, "gradescope",
		`hidden_tests:run_autograder hidden_support:README.md solution:solution/calc.py>calc.py hidden_support:tests/test_public.py hidden_support:.env`},
	"gradescope that compares with its solution": {files{"run_autograder": "python3 solution/calc.py", "solution/calc.py": pySolved}, "gradescope",
		`hidden_tests:run_autograder hidden_support:solution/calc.py`},
	"gradescope among other folders": {files{"autograder/run_autograder": "", "README.md": "", "solution/calc.py": pySolved, "starter/calc.py": pyStub}, "gradescope",
		`hidden_tests:autograder/run_autograder>run_autograder statement:README.md solution:solution/calc.py>calc.py starter:starter/calc.py>calc.py`},
	"classroom": {files{
		".github/classroom/autograding.json": `{"tests": [{"run": "bash check.sh"}]}`, "check.sh": "", "calc.py": pySolved, "notes.txt": "", "test_calc.py": pyTest,
	}, "classroom", `visible_tests:.github/classroom/autograding.json visible_support:check.sh starter:calc.py starter:notes.txt visible_tests:test_calc.py`},
	"classroom that only starts Gradle": {files{
		".github/classroom/autograding.json": `{"tests": [{"run": "./gradlew test --tests CalcTest"}]}`, "Calc.java": javaStub, "CalcTest.java": javaTest,
	}, "junit", `hidden_support:.github/classroom/autograding.json>.github/classroom/points.json starter:Calc.java visible_tests:CalcTest.java`},
}

func TestLayouts(t *testing.T) {
	for name, c := range layouts {
		t.Run(name, func(t *testing.T) {
			a, want := mustSort(t, c.files), slices.Sorted(slices.Values(strings.Fields(c.want)))
			if got := roles(a); !slices.Equal(got, want) || a.Settings.Framework != c.framework {
				t.Errorf("got %s with\n%q, want\n%q", a.Settings.Framework, got, want)
			}
			wrapped := files{}
			for name, text := range c.files {
				wrapped["course/hw1/"+name] = text
			}
			got := strings.ReplaceAll(fmt.Sprint(namesOf(mustSort(t, wrapped))), "course/", "")
			if _, isPackage := c.files["__init__.py"]; !isPackage && got != fmt.Sprint(namesOf(a)) {
				t.Errorf("in a wrapping folder, the files are %s", got)
			}
		})
	}
}

func namesOf(a *assignment.Assignment) (names []string) {
	for _, f := range a.Files {
		names = append(names, string(f.Role)+":"+f.Name)
	}
	return names
}

func TestFilesThatAreRewritten(t *testing.T) {
	java := files{"Calc.java": javaStub, "CalcSolution.java": strings.Replace(javaSolved, "Calc", "CalcSolution", 1), "CalcTest.java": javaTest}
	lifted := files{"calc.js": jsStub, "solution/calc.js": "require('../util');" + jsSolved, "util.js": "", "calc.test.js": jsTest}
	marked := files{"calc.py": "def add(a, b):\n    ### BEGIN SOLUTION\n    return a + b\n    ### END SOLUTION\n", "test_calc.py": pyTest}
	rust := files{"Cargo.toml": "", "src/lib.rs": "fn add() { todo!() }\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn adds() {\n    }\n}\n"}
	workflow := files{"calc.py": pyStub, ".github/workflows/classroom.yml": `jobs: {a: {steps: [{uses: actions/checkout@v4},
  {uses: classroom-resources/autograding-io-grader@v1, with: {test-name: Sum, command: python3 calc.py, input: 1 2, expected-output: 3, comparison-method: exact, timeout: 2, max-score: 5}}]}}`}
	for _, c := range []struct {
		files      files
		role       assignment.Role
		name, want string
	}{
		{java, assignment.Solution, "Calc.java", javaSolved},
		{lifted, assignment.Solution, "calc.js", "require('./util');" + jsSolved},
		{marked, assignment.Starter, "calc.py", "def add(a, b):\n    ...  # Your code here\n"},
		{marked, assignment.Solution, "calc.py", marked["calc.py"]},
		{rust, assignment.Starter, "src/lib.rs", "fn add() { todo!() }\n#[cfg(test)]\nmod tests;\n"},
		{rust, assignment.HiddenTests, "src/tests.rs", "#[test]\nfn adds() {\n}\n"},
		{workflow, assignment.VisibleTests, ".github/classroom/autograding.json", `{ "tests": [ { "name": "Sum", "setup": "", "run": "python3 calc.py",
			"input": "1 2", "output": "3", "comparison": "exact", "timeout": 2, "points": 5 } ] }`},
	} {
		if got := content(t, mustSort(t, c.files), c.files, c.role, c.name); !slices.Equal(strings.Fields(got), strings.Fields(c.want)) {
			t.Errorf("the %s %s is\n%s", c.role, c.name, got)
		}
	}
}

func TestSettings(t *testing.T) {
	for _, c := range []struct {
		files files
		want  string
	}{
		{layouts["exercism"].files, "cpp true [-DEXERCISM_RUN_ALL_TESTS]"},
		{layouts["C under GoogleTest"].files, "c false []"},
		{files{"calc.js": jsStub, "calc.test.js": jsTest + "xtest('a', f);\ntest.skip('b', f);\n"}, "javascript true []"},
		{files{"calc.js": jsStub, "calc.test.js": jsTest + "test('a', f);\ntest.skip('b', f);\n"}, "javascript false []"},
		{files{"run_autograder": "cp /autograder/submission/fib.c .\npython3 run_tests.py", "run_tests.py": ""}, "c false []"},
	} {
		if s := mustSort(t, c.files).Settings; fmt.Sprint(s.Language, " ", s.RunSkipped, " ", s.Options) != c.want {
			t.Errorf("%q gave %+v, want %s", slices.Sorted(maps.Keys(c.files)), s, c.want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for cause, all := range map[string]files{
		"no file holds tests":                   {"calc.py": pySolved},
		"several assignments, hw1 and hw2":      {"hw1/calc.py": pyStub, "hw1/test_a.py": pyTest, "hw2/calc.py": pyStub, "hw2/test_a.py": pyTest},
		"several assignments, a and b":          {"a/run_autograder": "", "b/run_autograder": ""},
		"calc.py: the tests seem to stand in":   {"calc.py": pyStub + "def test_add(): pass"},
		"names calc.py, which is not in":        {".meta/config.json": `{"files": {"solution": ["calc.py"]}}`},
		"autograding.json: is not JSON":         {".github/classroom/autograding.json": "{"},
		`"Sum", timeout must be a number of mi`: {".github/workflows/classroom.yml": "jobs: {a: {steps: [{name: Sum, uses: x/autograding-command-grader@v1, with: {timeout: long}}]}}"},
	} {
		if _, err := sorted(all, ""); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestOnlyAStubIsHandedOut(t *testing.T) {
	tests := files{".py": pyTest, ".java": javaTest, ".go": goTest, ".js": jsTest}
	for _, c := range []struct {
		name, code string
		isStub     bool
	}{
		{"calc.py", pyStub, true}, {"Calc.java", javaStub, true}, {"calc.go", goStub, true}, {"calc.js", jsStub, true},
		{"calc.py", pySolved, false}, {"Calc.java", javaSolved, false}, {"calc.go", goSolved, false}, {"calc.js", jsSolved, false},
		{"calc.py", "# Write add here.\n", true},
		{"calc.py", "def add(a, b):\n    return ______\n", true},
		{"calc.py", "def add(a, b):\n    # BEGIN SOLUTION\n    pass\n    # END SOLUTION\n", true},
		{"calc.py", "add = lambda a, b: a + b\n", false},
		{"calc.py", "def add():\n    return 'Hello'\n", false},
		{"calc.py", "class A:\n    def f(self): raise NotImplementedError\nclass B(A):\n    def f(self): return len(self)\n", false},
		{"calc.py", pySolved + strings.ReplaceAll(pySolved, "add", "sub") + strings.ReplaceAll(pyStub, "add", "optional"), false},
		{"Calc.java", "class Calc { void fail() { throw new IllegalStateException(); } }", false},
	} {
		all := files{c.name: c.code, "a_test" + path.Ext(c.name): tests[path.Ext(c.name)]}
		if got := slices.Contains(roles(mustSort(t, all)), "starter:"+c.name); got != c.isStub {
			t.Errorf("handed out: %t\n%s", got, c.code)
		}
		for _, role := range []assignment.Role{assignment.Starter, assignment.Solution} {
			if a, err := sorted(all, role); err != nil || !slices.Contains(roles(a), string(role)+":"+c.name) {
				t.Errorf("it cannot be declared the %s (%v):\n%s", role, err, c.code)
			}
		}
	}
}

func TestNothingNamedAsSecretReachesStudents(t *testing.T) {
	secret := files{
		"solution/calc.py": pySolved, "solutions/a/calc.py": pySolved + "#", "calc_solution.py": pySolved, "solution/out.txt": "3", "solution/README.md": "",
		"answers.md": "", "solution.pdf": "", "hidden/test_calc.py": pyTest + "#", "tests/test_hidden.py": pyTest + "#", "private/n.csv": "2", "solution.zip": "",
		"starter/test_secret.py": pyTest, "tests/private/test_public.py": pyTest,
	}
	open := files{"calc.py": pyStub, "starter/calc.py": pyStub, "README.md": "", "n.csv": "1", "test_calc.py": pyTest, "public/test_calc.py": pyTest + "open('n.csv', 'out.txt')"}
	both := maps.Clone(secret)
	maps.Copy(both, open)
	rapid.Check(t, func(t *rapid.T) {
		all := files{"test_sample.py": pyTest}
		for _, name := range rapid.SliceOfDistinct(rapid.SampledFrom(slices.Sorted(maps.Keys(both))), rapid.ID).Draw(t, "files") {
			all[name] = both[name]
		}
		a, err := sorted(all, "")
		if err != nil {
			t.Fatal(err)
		}
		taken := map[string]bool{}
		for _, f := range a.Files {
			isKept := slices.Contains([]assignment.Role{assignment.Solution, assignment.HiddenTests, assignment.HiddenSupport}, f.Role)
			if _, isSecret := secret[f.Path]; isSecret && !isKept {
				t.Fatalf("%s is taken for %s", f.Path, f.Role)
			}
			set := strings.NewReplacer("visible_", "", "hidden_", "", "support", "tests").Replace(string(f.Role)) + f.Name
			if f.Name != "" && taken[set] {
				t.Fatalf("two files are %s: %q", f.Name, roles(a))
			}
			taken[set] = true
		}
	})
}

func TestAGraderInPythonMayGradeAnotherLanguage(t *testing.T) {
	for grader, want := range map[string]string{`run(["javac", file])`: "java", `system('g++ a.cpp')`: "cpp", "for node in tree: pass": "python"} {
		if got := mustSort(t, files{"run_autograder": "# cp submission/old.py .\npython3 grade.py", "grade.py": grader}).Settings.Language; got != want {
			t.Errorf("%s: got %s, want %s", grader, got, want)
		}
	}
}
