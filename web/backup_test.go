package web_test

import (
	"bytes"
	"net/url"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store/storetest"
)

// wantRoundTrip restores as an owner who is no superuser, compares, and lets a worker finish what was queued.
func (s installation) wantRoundTrip() {
	queued := s.create(automation, "/submissions", python("sum", rightSum))
	s.eventually("the outbox was empty", func() bool { return s.count("SELECT FROM deliveries WHERE state = 'pending'") == 0 })
	var backup bytes.Buffer
	must(0, s.Store.Backup(s.Context(), &backup))
	before := describeDatabase(s.T, s.sql)
	for _, table := range []string{"file_chunks", "work", "test_results", "counterexamples", "delivery_attempts", "rejudge_items"} {
		if before["rows of "+table] == "" {
			s.Errorf("%s is empty, so it proves nothing", table)
		}
	}

	empty := storetest.EmptyURL(s.T)
	name := must(url.Parse(empty)).Path[1:]
	s.count("CREATE ROLE " + name + " LOGIN CREATEROLE; ALTER DATABASE " + name + " OWNER TO " + name)
	target, superuser := asRole(empty, name), openSQL(s.T, empty)
	must(superuser.Exec(s.Context(), "ALTER SCHEMA public OWNER TO "+name))
	db := openStore(s.T, target)
	must(0, db.Restore(s.Context(), bytes.NewReader(backup.Bytes()), false))
	// The second restore replaces the tables, and must give the role its rights on the new ones.
	must(0, db.SetWorkerRole(s.Context(), "a password for the workers"))
	must(0, db.Restore(s.Context(), &backup, true))
	after := describeDatabase(s.T, superuser)
	for part, want := range before {
		if got, ok := after[part]; !ok || got != want {
			s.Errorf("%s: restored as %.300q, was %.300q", part, got, want)
		}
	}
	if len(after) != len(before) {
		s.Errorf("%d parts were restored as %d", len(before), len(after))
	}

	restored := install(s.T, target)
	restored.startWorkerAs(asRole(empty, must(db.WorkerRole(s.Context())).Name))
	restored.shows(true, automation, "/api/v1/submissions/"+queued+"?wait=60", `"verdict":"accepted"`)
	restored.holds(restored.expect(201, automation, "POST /api/v1/submissions?wait=60", python("sum", "print(3)")), "wrong_answer")
}

// describeDatabase asks the catalogue, so it covers tables that the backup has forgotten. River's hold nothing that lasts.
func describeDatabase(t *testing.T, conn *pgx.Conn) map[string]string {
	parts := map[string]string{}
	var name, value string
	must(pgx.ForEachRow(must(conn.Query(t.Context(), `
		SELECT 'constraint ' || conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace
		UNION ALL SELECT 'index ' || indexname, indexdef FROM pg_indexes WHERE schemaname = 'public'
		UNION ALL SELECT pg_get_triggerdef(oid), tgenabled::text FROM pg_trigger WHERE NOT tgisinternal
		UNION ALL SELECT 'function ' || proname, pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND prokind = 'f'
		UNION ALL SELECT 'sequence ' || sequencename, coalesce(last_value, 0)::text FROM pg_sequences WHERE sequencename NOT LIKE 'river%'`,
	)), []any{&name, &value}, func() error { parts[name] = value; return nil }))
	tables := must(conn.Query(t.Context(), "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE 'river%'"))
	for _, table := range must(pgx.CollectRows(tables, pgx.RowTo[string])) {
		must(0, conn.QueryRow(t.Context(), "SELECT coalesce(string_agg(md5(t::text), ' ' ORDER BY md5(t::text)), '') FROM "+table+" t").Scan(&value))
		parts["rows of "+table] = value
	}
	return parts
}
