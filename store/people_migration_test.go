package store_test

import (
	"database/sql"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"gavel/migrations"
	"gavel/store/storetest"
)

// Each statement is one of the earlier release's transactions, and so has a time of its own.
var peopleBeforeConsent = []string{
	`INSERT INTO users (id, username, email, role) SELECT gen_random_uuid(), n, n || '@x.edu', 'student' FROM unnest('{prof,coded,added,readded,dropped}'::text[]) n;
	 INSERT INTO audit_entries (area, action, summary, user_id) SELECT '', 'user_created', '', id FROM users WHERE username = 'prof'`,
	`INSERT INTO users (id, username, email, role) VALUES (gen_random_uuid(), 'SSO', 'sso@x.edu', 'student');
	 INSERT INTO identities (issuer, subject, user_id) SELECT '', username, id FROM users WHERE username = 'SSO'`,
	`INSERT INTO courses (id, slug, title, time_zone) VALUES (gen_random_uuid(), 'cs1', '', 'UTC');
	 SELECT enrol('prof', 'course_created', 'prof')`,
	`INSERT INTO users (id, username, role) SELECT gen_random_uuid(), n, 'student' FROM unnest('{rostered,signed-on}'::text[]) n;
	 SELECT enrol('rostered', 'roster_imported', 'prof'), enrol('signed-on', 'roster_imported', 'prof'), enrol('added', 'member_added', 'prof');
	 INSERT INTO one_time_links SELECT 'link', id, now() FROM users WHERE username = 'rostered';
	 INSERT INTO roster_accounts SELECT u.id, c.id, 'link' FROM users u, courses c WHERE username = 'rostered'`,
	`INSERT INTO identities (issuer, subject, user_id) SELECT '', username, id FROM users WHERE username = 'signed-on'`,
	`SELECT enrol(n, 'member_joined', n) FROM unnest('{coded,readded,dropped}'::text[]) n`,
	`WITH gone AS (DELETE FROM course_members WHERE user_id IN (SELECT id FROM users WHERE username IN ('readded', 'dropped')) RETURNING *)
	 INSERT INTO audit_entries (area, action, summary, user_id, course_id) SELECT '', 'member_removed', '', user_id, course_id FROM gone`,
	`SELECT enrol('readded', 'member_added', 'prof')`,
}

func TestStoredEnrolmentsAreAcceptedOnlyWhereTheirOwnersActed(t *testing.T) {
	check := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := sql.Open("pgx", storetest.EmptyURL(t))
	check(nil, err)
	t.Cleanup(func() { check(nil, db.Close()) })
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.FS)
	check(nil, err)
	check(provider.UpTo(t.Context(), 20))
	check(db.Exec(`CREATE FUNCTION enrol(member text, deed text, actor text) RETURNS void LANGUAGE sql AS $$
		INSERT INTO course_members (course_id, user_id, role) SELECT c.id, u.id, 'student' FROM courses c, users u WHERE username = member;
		INSERT INTO audit_entries (area, action, summary, actor_id, course_id) SELECT '', deed, '', u.id, c.id FROM courses c, users u WHERE username = actor $$`))
	for _, statement := range peopleBeforeConsent {
		check(db.Exec(statement))
	}
	check(provider.Up(t.Context()))

	for condition, want := range map[string]string{
		"signed_up": "added coded dropped readded SSO",
		"id IN (SELECT user_id FROM course_members)":                             "added coded prof readded rostered signed-on",
		"id IN (SELECT user_id FROM course_members WHERE accepted)":              "coded prof rostered",
		"id IN (SELECT user_id FROM course_members WHERE by_code)":               "coded",
		"id IN (SELECT user_id FROM former_members)":                             "dropped",
		"lower(username) IN (SELECT key FROM account_keys)":                      "SSO",
		"id IN (SELECT user_id FROM one_time_links WHERE course_id IS NOT NULL)": "rostered",
	} {
		var got string
		err := db.QueryRow(`SELECT coalesce(string_agg(username, ' ' ORDER BY lower(username)), '') FROM users WHERE ` + condition).Scan(&got)
		if err != nil || got != want {
			t.Errorf("%s: %q, %v; want %q", condition, got, err, want)
		}
	}
}
