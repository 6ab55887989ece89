package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

const (
	perlFile = "id: perl\nname: Perl\nextensions: [.pl]\nrun: [perl, \"{main}\"]\nprobe: 'print \"ok\\n\";'\n"
	perlSum  = "my ($a, $b) = split ' ', <STDIN>; print $a + $b;"
)

// withPerl gives the operator a folder of languages, and a package whose only solution is in Perl.
func withPerl(t *testing.T) operator {
	t.Helper()
	o := newOperator(t)
	for name, content := range map[string]string{
		"languages/perl.yaml": perlFile, "sum.pl": perlSum,
		"sum/problem.yaml":     "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 5}\n",
		"sum/data/sample/1.in": "1 2\n", "sum/data/sample/1.ans": "3\n", "sum/data/secret/1.in": "4 5\n", "sum/data/secret/1.ans": "9\n",
		"sum/statement/problem.en.md": "Add two numbers.", "sum/submissions/accepted/sum.pl": perlSum,
	} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(o.home, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(o.home, name), []byte(content), 0o600))
	}
	return o
}

func TestLocalCommandsTakeAnAddedLanguage(t *testing.T) {
	t.Parallel()
	o := withPerl(t)
	wantText(t, o.run(0, "doctor", "--language-dir=languages", "--languages=perl"), "ok       perl        Perl")
	wantText(t, o.run(0, "problem", "verify", "sum", "--language-dir=languages"), "sum.pl")
	o = o.with("GAVEL_LANGUAGE_DIR=languages")
	wantText(t, o.run(0, "check", "sum", "sum.pl"), "Accepted")
	wantText(t, o.run(1, "check", "nim-game", "sum.pl"), "only for standard-input problems")

	must(t, os.WriteFile(filepath.Join(o.home, "languages/bad.yml"), []byte(perlFile+"speed: 2"), 0o600))
	wantText(t, o.run(2, "serve", "--listen=127.0.0.1:0"), `languages/bad.yml: line 6: the key "speed" is unknown`)
}

func TestOnlyTheWorkerNeedsALanguagesFile(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	o := withPerl(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "GAVEL_TOKEN="+adminToken, "DATABASE_URL="+url)
	site := o.serve("--workers=0")
	worker := o.startWorker("--language-dir=languages", "--languages=perl")
	offered, _, _ := strings.Cut(site.request(200, "GET", "/api/v1/languages", ""), `"others"`)
	wantText(t, offered, `"id":"perl"`, `"extensions":[".pl"]`)

	client := o.with("GAVEL_URL=" + site.url)
	client.run(0, "problem", "push", "sum")
	wantText(t, client.run(0, "submit", "sum", "sum.pl"), "Accepted")
	wantText(t, site.request(200, "GET", "/api/v1/problems/sum", ""), `"perl":""`)
	if problem := site.request(200, "GET", "/api/v1/problems/nim-game", ""); strings.Contains(problem, `"perl"`) {
		t.Errorf("a function problem offers Perl: %s", problem)
	}
	wantText(t, site.request(422, "POST", "/api/v1/submissions", `{"problem": "nim-game", "language": "perl", "source": "1;"}`),
		"Perl can be used only for standard-input problems")

	must(t, worker.Process.Signal(syscall.SIGTERM))
	must(t, worker.Wait())
	// A server that starts once the worker is forgotten has never heard of the language.
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), "DELETE FROM workers")
	must(t, err)
	var list struct{ Items []struct{ ID string } }
	must(t, json.Unmarshal([]byte(site.request(200, "GET", "/api/v1/submissions", "")), &list))
	wantText(t, o.serve("--workers=0").request(200, "GET", "/api/v1/submissions/"+list.Items[0].ID, ""), `"language":"perl"`, `"verdict":"accepted"`)
}

// Each box starts this binary again, and the sandbox takes over in its initialiser. Reading chroma's lexers before
// that would cost every box about 10 ms.
func TestABoxStartsWithoutReadingTheLexers(t *testing.T) {
	t.Parallel()
	trace := newOperator(t).with("GODEBUG=inittrace=1").run(0, "version")
	if !regexp.MustCompile(`(?s)init gavel/judge/sandbox .*init github.com/alecthomas/chroma/v2/lexers `).MatchString(trace) {
		t.Errorf("the sandbox's initialiser must come before that of the lexers:\n%s", trace)
	}
}
