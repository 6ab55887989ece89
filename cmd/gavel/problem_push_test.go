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
	grace.save("My Echo/data/sample/1.ans", "other\n")
	wantText(t, grace.run(1, "problem", "push", "My Echo"), "failed", "version 2 was stored, but not published")
	grace.save("My Echo/problem.yaml", "validation: custom multi-pass\n")
	wantText(t, grace.run(1, "problem", "push", "My Echo"), "multi-pass")
	wantText(t, grace.run(1, "problem", "push", "My Echo", "--slug=nim-game"), "is taken")
	wantText(t, grace.run(1, "problem", "push", "nowhere"), "nowhere")
}
