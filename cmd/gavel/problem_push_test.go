package main

import (
	"os"
	"path/filepath"
	"testing"

	"gavel/store/storetest"
)

func TestProblemPush(t *testing.T) {
	t.Parallel()
	site := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t)).serve("--languages=python")
	grace := newOperator(t).with("GAVEL_URL="+site.url, "GAVEL_TOKEN="+adminToken)
	must(t, os.CopyFS(filepath.Join(grace.home, "My Echo"), os.DirFS("testdata/push")))

	wantText(t, grace.run(0, "problem", "push", "My Echo/"), "passed", "Published version 1: "+site.url+"/problems/my-echo")
	wantText(t, grace.run(0, "problem", "push", "My Echo"), "Nothing changed. Version 1")
	wantText(t, grace.run(1, "submit", "my-echo", grace.save("wrong.py", "print('no')")), "Input      hello\n", "Printed    no\n")
	must(t, os.CopyFS(filepath.Join(grace.home, "myecho"), os.DirFS("testdata/push"))) // as an export is named
	grace.save("myecho/gavel.yaml", "slug: my-echo\n")
	wantText(t, grace.run(0, "problem", "push", "myecho"), "Nothing changed. Version 1")
	grace.save("myecho/submissions/accepted/b.py", "print(input()) # gr\xf6\xdfe\n")
	wantText(t, grace.run(1, "problem", "push", "myecho"), "b.py: line 1 is not UTF-8")
	wantText(t, grace.run(1, "problem", "verify", "myecho"), "--encoding")
	wantText(t, grace.run(0, "problem", "push", "myecho", "--slug=other", "--encoding=windows-1252"), "accepted/b.py")
	grace.save("My Echo/data/sample/1.ans", "other\n")
	wantText(t, grace.run(1, "problem", "push", "My Echo"), "failed", "version 2 was stored, but not published")
	grace.save("My Echo/problem.yaml", "validation: custom multi-pass\n")
	wantText(t, grace.run(1, "problem", "push", "My Echo"), "multi-pass")
	wantText(t, grace.run(1, "problem", "push", "My Echo", "--slug=nim-game"), "is taken")
	wantText(t, grace.run(1, "problem", "push", "nowhere"), "nowhere")
}
