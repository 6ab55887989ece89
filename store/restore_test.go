package store_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"gavel/migrations"
	"gavel/store"
	"gavel/store/storetest"
)

func TestRestoreMigratesAnOldBackupAndRefusesBadOnes(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	succeed := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	refuse := func(err error, cause string) {
		t.Helper()
		if !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	url := storetest.EmptyURL(t)
	conn := connect(t, url)
	plain := stdlib.OpenDB(*conn.Config())
	provider, err := goose.NewProvider(goose.DialectPostgres, plain, migrations.FS)
	succeed(nil, err)
	succeed(provider.UpTo(ctx, 17))
	succeed(nil, plain.Close())
	succeed(conn.Exec(ctx, oneOfEach+"CREATE TABLE an_operators_own ()"))
	db, err := store.Open(ctx, url)
	succeed(nil, err)
	defer db.Close()
	var written, newer bytes.Buffer
	succeed(nil, db.Backup(ctx, &written))
	backup := written.Bytes()
	succeed(conn.Exec(ctx, "UPDATE users SET username = 'later'"))
	refuse(db.Restore(ctx, bytes.NewReader(backup), true), "no backup holds: an_operators_own")
	succeed(conn.Exec(ctx, "DROP TABLE an_operators_own"))
	refuse(db.Restore(ctx, bytes.NewReader(backup), true), "stop its servers")
	succeed(nil, conn.Close(ctx))
	refuse(db.Restore(ctx, bytes.NewReader(backup), false), "already holds")

	for at := range len(backup) / 7 {
		if store.CheckBackup(bytes.NewReader(backup[:at*7])) == nil {
			t.Fatalf("the first %d bytes pass for a backup", at*7)
		}
	}
	member := gzip.NewWriter(&newer)
	member.Name = "gavel-backup"
	succeed(member.Write([]byte(`{"schema": 9999}`)))
	succeed(nil, member.Close())
	flipped := slices.Clone(backup)
	flipped[len(flipped)-6] ^= 1
	for cause, file := range map[string][]byte{"newer Gavel": newer.Bytes(), "checksum": flipped, "not a file that": []byte("PGDMP")} {
		refuse(store.CheckBackup(bytes.NewReader(file)), cause)
		refuse(db.Restore(ctx, bytes.NewReader(file), true), cause)
	}
	wantUser := func(want string) {
		t.Helper()
		conn := connect(t, url)
		defer conn.Close(ctx)
		var got string
		if err := conn.QueryRow(ctx, "SELECT username FROM users").Scan(&got); got != want {
			t.Errorf("the user is %q (%v), want %q", got, err, want)
		}
	}
	wantUser("later")

	succeed(nil, db.Restore(ctx, bytes.NewReader(backup), true))
	wantUser("ada")
	if _, pending, err := db.Inspect(ctx); pending != 0 || err != nil {
		t.Errorf("%d migrations are pending: %v", pending, err)
	}
	// Going back from a newer release drops its tables.
	conn = connect(t, url)
	succeed(conn.Exec(ctx, "CREATE TABLE a_newer_one (); INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)"))
	succeed(nil, conn.Close(ctx))
	succeed(nil, db.Restore(ctx, bytes.NewReader(backup), true))
	succeed(connect(t, url).Exec(ctx, "DROP TABLE goose_db_version"))
	refuse(db.Restore(ctx, bytes.NewReader(backup), true), "not Gavel's")
}
