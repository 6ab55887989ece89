package pages_test

import (
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// timesPackage has a sample with an argument and a file, and a validator that crashes on what is not a number.
func timesPackage(t *testing.T, statement string) []byte {
	t.Helper()
	return zipOf(t, map[string]string{
		"problem.yaml": "problem_format_version: 2025-09\nname: Times\nlimits: {time_limit: 2}", "statement/problem.en.md": statement,
		"data/sample/1.in": "2\n", "data/sample/1.ans": "13\n", "data/sample/1.yaml": "args: ['3', a b]", "data/sample/1.files/more.txt": "7\r\n",
		"submissions/accepted/a.py": "import sys; print(int(input()) * int(sys.argv[1]) + int(open('more.txt').read()))",
		"output_validator/v.py":     "import sys; sys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)",
	})
}

func TestAnImportedProblemInThePages(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	grace := signedIn(t, site, "grace", access.Instructor)
	grace.importPackage("", timesPackage(t, "Gr\xf6\xdfe")).is(422).has("line 1 is not UTF-8", `name="encoding"`)
	grace.importPackage("", timesPackage(t, "Multiply.")).at("/problems/times/publish")
	for event := ""; event != "verdict"; { // each request waits for the check
		event = grace.get("/problems/times/publish/live").find(`event: (\w+)`)
	}
	grace.importPackage("", timesPackage(t, "Other.")).is(409).has("give the slug times")

	statement := grace.get("/problems/times").has("Multiply.", "<samp>3 &#34;a b&#34;</samp>", "<samp>7\n</samp>")
	grace.get(statement.find(`href="([^"]+)">more.txt`)).is(200).has("7")

	grace.get("/").lacks("The judge failed")
	grace.awaitResult(grace.post("/problems/times/code", "language", "python", "source", "print('x')").is(200).path)
	grace.get(grace.get("/").has("The judge failed").find(`href="([^"]+)">Read the latest cause`)).has("ValueError")
}
