package store_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"gavel/store"
	"gavel/store/storetest"
)

func mustDo(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hosted is an empty database, with a store on it under a plain role of the database's name.
type hosted struct {
	t          *testing.T
	db         *store.Store
	name, root string
}

func newHosted(t *testing.T) hosted {
	t.Parallel()
	h := hosted{t: t, root: storetest.EmptyURL(t)}
	address, err := url.Parse(h.root)
	mustDo(t, err)
	h.name = address.Path[1:]
	h.asSuperuser("CREATE ROLE $name LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC")
	h.db, err = store.Open(t.Context(), strings.Replace(h.root, "user=gavel", "user="+h.name, 1))
	mustDo(t, err)
	t.Cleanup(h.db.Close)
	return h
}

func (h hosted) asSuperuser(script string) int64 {
	h.t.Helper()
	conn := connect(h.t, h.root)
	defer conn.Close(h.t.Context())
	tag, err := conn.Exec(h.t.Context(), strings.ReplaceAll(script, "$name", h.name))
	mustDo(h.t, err)
	return tag.RowsAffected()
}

// obey runs the statements that a refusal asks for.
func (h hosted) obey(refusal error) {
	h.t.Helper()
	asked := regexp.MustCompile(`run: (.*)`).FindStringSubmatch(fmt.Sprint(refusal))
	if asked == nil {
		h.t.Fatalf("no grant is named in: %v", refusal)
	}
	h.asSuperuser(asked[1])
}

func TestEachMissingRightIsNamedAndTheGrantSuffices(t *testing.T) {
	h, ctx := newHosted(t), t.Context()
	const password = "a password for the workers"
	refusal := h.db.Migrate(ctx)
	if err := h.db.Restore(ctx, backupOfNothing(t), false); fmt.Sprint(err) != fmt.Sprint(refusal) {
		t.Errorf("restoring says %v, and migrating %v", err, refusal)
	}
	h.obey(refusal)
	mustDo(t, h.db.Migrate(ctx))
	h.obey(h.db.SetWorkerRole(ctx, password)) // to create the role
	h.obey(h.db.SetWorkerRole(ctx, password)) // to let it into the schema
	mustDo(t, h.db.SetWorkerRole(ctx, password))

	worker, err := store.Open(ctx, strings.Replace(h.root, "user=gavel", "user=gavel_worker_"+h.name, 1))
	mustDo(t, err)
	defer worker.Close()
	_, err = worker.RecentWorkers(ctx)
	mustDo(t, err)
}

func TestAHostThatRefusesHashedPasswordsGetsAPlainOne(t *testing.T) {
	h, ctx := newHosted(t), t.Context()
	// The trigger stands in for Neon. With md5 as the server's own method, it can tell who hashed a password.
	h.asSuperuser(`GRANT ALL ON SCHEMA public TO $name WITH GRANT OPTION; ALTER ROLE $name CREATEROLE;
		ALTER ROLE $name SET password_encryption = md5;
		CREATE SCHEMA host;
		CREATE FUNCTION host.check_roles() RETURNS event_trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
			IF EXISTS (SELECT FROM pg_authid WHERE rolname = 'gavel_worker_$name' AND rolpassword LIKE 'SCRAM%') THEN
				RAISE internal_error USING MESSAGE = 'Neon only supports being given plaintext passwords';
			END IF;
		END $$;
		CREATE EVENT TRIGGER check_roles ON ddl_command_end EXECUTE FUNCTION host.check_roles()`)
	db, err := store.Open(ctx, strings.Replace(h.root, "user=gavel", "user="+h.name, 1))
	mustDo(t, err)
	defer db.Close()
	mustDo(t, db.Migrate(ctx))
	const password = `it's 100% \'; -- $1 "odd"`
	mustDo(t, db.SetWorkerRole(ctx, password))
	if h.asSuperuser(`SELECT FROM pg_authid WHERE rolpassword = 'md5' || md5($text$`+password+`$text$ || 'gavel_worker_$name')`) != 1 {
		t.Error("the role has another password")
	}
}
