package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gavel/problems/filestore"
	"gavel/store"
	"gavel/web/internal/webtest"
)

// sweepFiles lets hours pass, and returns how many files are left.
func (s installation) sweepFiles() int64 {
	for range 3 {
		s.count("UPDATE unused_files SET since = since - interval '2 hours'")
		must(s.Store.DeleteUnusedFiles(s.Context()))
	}
	return s.count("SELECT FROM files")
}

func TestFilesGoOnceNothingNamesThem(t *testing.T) {
	t.Parallel()
	s := install(t, webtest.DatabaseURL(t))
	wantLeft := func(want int64, after string) {
		t.Helper()
		if got := s.sweepFiles(); got != want {
			t.Fatalf("after %s, %d files are left, want %d", after, got, want)
		}
	}
	large := func(word string) string { return string(must(json.Marshal(strings.Repeat(word, 70_000) + "\n"))) }
	stop := s.startWorkerAs(s.workerRole())
	s.holds(s.expect(201, automation, "POST /api/v1/problems/import?slug=sum&wait=60", s.packageWithLargeTest()), `"published":true`)
	s.count("DELETE FROM tasks")
	exported, ofPackage := s.expect(200, automation, "GET /api/v1/problems/sum/export", ""), s.count("SELECT FROM files")
	wantLeft(ofPackage, "an import")

	s.expect(201, automation, "POST /api/v1/problems", `{"slug": "echo", "title": "Echo", "statement": "Repeat it twice.", "kind": "stdio",
		"solutions": [{"language": "python", "source": "print(input() * 2)"}]}`)
	s.expect(201, automation, "POST /api/v1/problems/echo/tests", `{"input": `+large("a")+`}`)
	s.expect(422, automation, "POST /api/v1/problems/echo/tests", `{"input": `+large("b")+`, "expected": `+large("c")+`}`)
	s.count("DELETE FROM tasks")
	if s.count("SELECT FROM files") <= ofPackage+2 {
		t.Fatal("the refused test left no file, so it proves nothing")
	}
	wantLeft(ofPackage+2, "a refused test")
	// The reference's answer to it has gone with its file, and is worked out again.
	added := s.create(automation, "/problems/echo/tests", `{"input": `+large("b")+`}`)
	s.holds(s.expect(200, automation, "GET /api/v1/problems/echo/tests/"+added+"/expected", ""), strings.Repeat("b", 140_000))
	s.expect(204, automation, "DELETE /api/v1/problems/echo/tests/"+added, "")
	s.count("DELETE FROM tasks")
	wantLeft(ofPackage+4, "removing a test that an earlier version has")

	s.holds(s.expect(201, automation, "POST /api/v1/runs?wait=60",
		`{"problem": "echo", "language": "python", "source": "print(3)", "inputs": [`+large("d")+`]}`), `"done"`)
	s.count("DELETE FROM tasks WHERE kind <> 'run'")
	wantLeft(ofPackage+6, "a run")

	stop()
	queued := s.create(automation, "/submissions", python("echo", "print(input() * 2)"))
	s.expect(204, automation, "DELETE /api/v1/problems/echo", "")
	wantLeft(ofPackage+6, "deleting a draft with work queued")
	s.startWorkerAs(s.database)
	s.eventually("the queued work was judged", func() bool {
		return s.count("SELECT FROM judgings WHERE submission_id = $1 AND verdict = 'accepted'", queued) == 1
	})
	wantLeft(ofPackage, "deleting a draft")
	if again := s.expect(200, automation, "GET /api/v1/problems/sum/export", ""); len(again) != len(exported) {
		t.Errorf("the package has %d bytes, and had %d", len(again), len(exported))
	}
}

func TestAFileThatIsBeingUploadedStays(t *testing.T) {
	t.Parallel()
	s := install(t, webtest.DatabaseURL(t))
	const text = "a large test"
	put := func() filestore.File { return must(s.Store.Files().Put(s.Context(), strings.NewReader(text))) }
	wantKept := func(after string) {
		t.Helper()
		if must(s.Store.DeleteUnusedFiles(s.Context()))+must(s.Store.DeleteUnusedFiles(s.Context())) != 0 {
			t.Fatalf("it was deleted just after %s", after)
		}
		s.count("UPDATE unused_files SET since = since - interval '2 hours'")
	}
	put()
	wantKept("it was stored")
	put()
	wantKept("it was stored again")
	must(s.Store.ReuseFile(s.Context(), store.Hash([]byte(text))))
	wantKept("an import found it there")

	worker := openSQL(t, s.workerRole())
	must(worker.Exec(s.Context(), "DELETE FROM unused_files; CREATE TEMPORARY TABLE unused_files AS SELECT id AS file_id FROM files"))
	if _, err := worker.Exec(s.Context(), "DELETE FROM files"); !strings.Contains(fmt.Sprint(err), "immutable") {
		t.Errorf("a worker deleted a file: %v", err)
	}
	if s.sweepFiles() != 0 || s.count("SELECT FROM file_chunks") != 0 {
		t.Error("it stays for ever")
	}
	must(s.Store.Files().Open(s.Context(), put().Hash))
}
