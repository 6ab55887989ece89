package audit_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/store/storetest"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/webtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheLogHoldsWhatHappenedForThoseWhoMayReadIt(t *testing.T) {
	ctx, url := t.Context(), storetest.URL(t)
	db, sql := must(store.Open(ctx, url)), must(pgx.Connect(ctx, url))
	t.Cleanup(func() { db.Close(); must(0, sql.Close(context.Background())) })
	site, operator := webtest.StartOn(t, db), web.NewOperator(db)
	admin, teacher := site.AddUser(t, "root", access.Admin).Actor, site.AddUser(t, "teacher", access.Instructor).Actor
	want := func(reader access.Actor, filter audit.Filter, lines ...string) {
		t.Helper()
		var got []string
		for page := (paging.Request{Limit: 2}); ; {
			listed := must(site.App.Audit.List(ctx, reader, filter, page))
			got = append(got, paging.Map(listed.Items, func(e audit.Entry) string { return e.Actor + ":" + e.Action })...)
			if page.Cursor = listed.Next; listed.Next == "" {
				break
			}
		}
		if slices.Reverse(got); !slices.Equal(got, lines) {
			t.Errorf("%s reads %q for %+v, want %q", reader.Username, got, filter, lines)
		}
	}

	must(0, operator.AddUser(ctx, web.User{Username: "ada"}, ""))
	for range 2 { // The second time changes nothing.
		must(0, operator.SetRole(ctx, "ada", "instructor"))
		must(0, operator.SetDisabled(ctx, "ada", true))
	}
	must(0, operator.SetDisabled(ctx, "ada", false))
	must(0, operator.SetPassword(ctx, "ada", webtest.Password))
	link := must(site.App.Accounts.ResetPassword(ctx, admin, "ada"))
	must(site.App.Accounts.UseLink(ctx, strings.TrimPrefix(link.Path, "/welcome/"), webtest.Password))
	want(admin, audit.Filter{User: " Ada "},
		":user_created", ":role_changed", ":user_disabled", ":user_enabled", ":password_set", "root:password_link_made", "ada:password_set")
	want(teacher, audit.Filter{User: "ada"})

	if operator.SetRole(ctx, "root", "student") == nil {
		t.Fatal("the last administrator was removed")
	}
	want(admin, audit.Filter{User: "root"}, ":user_created")

	must(site.App.Catalog.CopyProblem(ctx, admin, "nim-game", "draft", ""))
	want(admin, audit.Filter{Problem: "draft"}, "root:version_added")
	want(teacher, audit.Filter{Problem: "draft"})
	want(teacher, audit.Filter{Problem: "nim-game", Area: audit.Problems}, ":version_added")

	for _, filter := range []audit.Filter{{Area: "tests"}, {Actor: "\x00"}, {User: "\xfe"}, {Problem: "\x00"}} {
		if _, err := site.App.Audit.List(ctx, admin, filter, paging.Request{}); fault.From(err).Code != fault.Invalid {
			t.Errorf("%+v: %v", filter, err)
		}
	}
	for _, statement := range []string{"UPDATE audit_entries SET summary = ''", "DELETE FROM audit_entries", "TRUNCATE audit_entries"} {
		if _, err := sql.Exec(ctx, statement); err == nil || !strings.Contains(err.Error(), "immutable") {
			t.Errorf("%s: %v", statement, err)
		}
	}
}
