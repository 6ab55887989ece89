package store

import (
	"context"
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"gavel/store/jobs"
)

//go:embed worker_grants.sql
var workerGrants string

// workerRoleName is SQL. Roles belong to the whole Postgres server, so each database names its own.
const workerRoleName = `('gavel_worker_' || current_database())::name`

// WorkerRole is the Postgres role for a database's workers, which cannot read accounts or secrets.
type WorkerRole struct {
	Name, Database string
	Exists         bool
	inUse          bool // by this connection
	connectedAs    string
}

// WorkerRole looks the role up.
func (q *Queries) WorkerRole(ctx context.Context) (role WorkerRole, err error) {
	err = q.db.QueryRow(ctx, `SELECT name, current_database(), EXISTS (SELECT FROM pg_roles WHERE rolname = name), name = current_user, current_user
		FROM (SELECT `+workerRoleName+` AS name) role`).Scan(&role.Name, &role.Database, &role.Exists, &role.inUse, &role.connectedAs)
	return role, err
}

// SetWorkerRole creates the role, or changes its password. The database must be migrated.
func (s *Store) SetWorkerRole(ctx context.Context, password string) error {
	verifier, err := scramVerifier(password)
	if err != nil {
		return err
	}
	err = s.setWorkerRole(ctx, verifier)
	// Neon, and hosts that check a password's strength, refuse a hashed one.
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && !hasCode(err, insufficientPrivilege) && wantsPlainPassword.MatchString(refusal.Message) {
		return s.setWorkerRole(ctx, password)
	}
	return err
}

const insufficientPrivilege = "42501"

var wantsPlainPassword = regexp.MustCompile(`(?i)plain ?-?text|(hashed|encrypted) password`)

func (s *Store) setWorkerRole(ctx context.Context, password string) error {
	return s.withWorkerRole(ctx, func(tx pgx.Tx, role WorkerRole) error {
		verb := "CREATE"
		if role.Exists {
			verb = "ALTER"
		}
		literal := strings.NewReplacer(`\`, `\\`, `'`, `''`).Replace(password)
		_, err := tx.Exec(ctx, fmt.Sprintf("%s ROLE %s LOGIN PASSWORD E'%s'", verb, quoted(role.Name), literal))
		if hasCode(err, insufficientPrivilege) {
			return role.explainRefusal()
		}
		if err != nil {
			return fmt.Errorf("set up the role %s: %w", role.Name, err)
		}
		return grantToWorkers(ctx, tx, role)
	})
}

func (role WorkerRole) explainRefusal() error {
	grant, byHand := "ALTER ROLE %[1]s CREATEROLE", "CREATE"
	if role.Exists {
		// Postgres 16 and later ask for this too.
		grant, byHand = grant+"; GRANT %[2]s TO %[1]s WITH ADMIN OPTION", "ALTER"
	}
	return fmt.Errorf("the database user %[1]s may not set up the role %[2]s. Have an administrator of Postgres run: "+grant+
		"\nOr have them run %[3]s ROLE %[2]s LOGIN PASSWORD '…', and start gavel serve without GAVEL_WORKER_PASSWORD: it gives the role its rights",
		quoted(role.connectedAs), quoted(role.Name), byHand)
}

// refreshWorkerGrants fits the role's rights to this release, if there is the role.
func (s *Store) refreshWorkerGrants(ctx context.Context) error {
	return s.withWorkerRole(ctx, func(tx pgx.Tx, role WorkerRole) error {
		if !role.Exists {
			return nil
		}
		return grantToWorkers(ctx, tx, role)
	})
}

// withWorkerRole makes servers take turns, because Postgres fails one of two that grant at once.
func (s *Store) withWorkerRole(ctx context.Context, change func(pgx.Tx, WorkerRole) error) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, `SELECT pg_advisory_xact_lock(hashtext('gavel worker role'))`); err != nil {
			return err
		}
		role, err := New(tx).WorkerRole(ctx)
		if err != nil {
			return err
		}
		return change(tx, role)
	})
}

func grantToWorkers(ctx context.Context, tx pgx.Tx, role WorkerRole) error {
	jobTables, jobSequences, err := jobs.InsertTargets(ctx, tx)
	if err != nil {
		return fmt.Errorf("find the rights that inserting a job needs: %w", err)
	}
	var schema, owned string
	err = tx.QueryRow(ctx, `SELECT current_schema(), string_agg(oid::regclass::text, ', ') FROM pg_class
		WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind IN ('r', 'v', 'S') AND pg_has_role(relowner, 'USAGE')`,
	).Scan(&schema, &owned)
	if err != nil {
		return err
	}
	// Whoever may create a function beside Gavel's can have the server call it. Postgres 14 lets everybody.
	_, err = tx.Exec(ctx, fmt.Sprintf(`REVOKE ALL ON %[4]s FROM %[1]s; REVOKE CREATE ON SCHEMA %[3]s FROM PUBLIC, %[1]s;
		GRANT CONNECT ON DATABASE %[2]s TO %[1]s; GRANT USAGE ON SCHEMA %[3]s TO %[1]s;`, quoted(role.Name), quoted(role.Database), quoted(schema), owned)+
		strings.NewReplacer("TO :worker", "TO "+quoted(role.Name), ":job_tables", jobTables, ":job_sequences", jobSequences).Replace(workerGrants))
	if err != nil {
		return fmt.Errorf("grant rights to the role %s: %w", role.Name, err)
	}
	if err := New(tx).refuseWiderRights(ctx, role.Name, schema); err != nil {
		return err
	}
	return New(tx).requireEntry(ctx, role, schema)
}

// requireEntry finds grants that had no effect: Postgres only warns a user who grants on what is another's.
func (q *Queries) requireEntry(ctx context.Context, role WorkerRole, schema string) error {
	var enters bool
	err := q.db.QueryRow(ctx, `SELECT has_database_privilege($1::name, current_database(), 'CONNECT') AND has_schema_privilege($1::name, $2::text, 'USAGE')`,
		role.Name, schema).Scan(&enters)
	if err != nil || enters {
		return err
	}
	return fmt.Errorf("the database user %[1]s may not let the workers' role in. Have the database's owner connect to %[2]s and run: "+
		"GRANT CONNECT ON DATABASE %[2]s TO %[1]s WITH GRANT OPTION; GRANT USAGE ON SCHEMA %[3]s TO %[1]s WITH GRANT OPTION",
		quoted(role.connectedAs), quoted(role.Database), quoted(schema))
}

// refuseWiderRights finds what Gavel cannot revoke: rights of everybody, of a group, or on a schema that is not its own.
func (q *Queries) refuseWiderRights(ctx context.Context, role, schema string) error {
	var creates, reads bool
	err := q.db.QueryRow(ctx, `SELECT has_schema_privilege($1::name, $2::text, 'CREATE'), bool_or(has_any_column_privilege($1::name, secret, 'SELECT'))
		FROM unnest(ARRAY['users', 'sessions', 'api_tokens', 'one_time_links', 'sign_on_attempts', 'webhooks', 'sealed_secrets']) secret`, role, schema,
	).Scan(&creates, &reads)
	switch {
	case err != nil:
		return err
	case reads:
		return fmt.Errorf("the role %s could read accounts or secrets, through PUBLIC or a role that it is in: revoke that, or drop the role", role)
	case creates:
		return fmt.Errorf("the role %s could create functions: have the schema's owner run REVOKE CREATE ON SCHEMA %s FROM PUBLIC", role, quoted(schema))
	}
	return nil
}

func quoted(name string) string { return pgx.Identifier{name}.Sanitize() }

// scramVerifier is what Postgres stores of a password (RFC 5802). Sending it keeps the password out of Postgres's log.
func scramVerifier(password string) (string, error) {
	const iterations, shortest = 4096, 16
	// Other characters would need Unicode normalisation.
	if len(password) < shortest || strings.ContainsFunc(password, func(r rune) bool { return r < ' ' || r > '~' }) {
		return "", errors.New("the workers' password must be at least 16 printable ASCII characters")
	}
	salt := []byte(rand.Text())
	salted, err := pbkdf2.Key(sha256.New, password, salt, iterations, sha256.Size)
	key := func(name string) []byte {
		mac := hmac.New(sha256.New, salted)
		mac.Write([]byte(name))
		return mac.Sum(nil)
	}
	encode := base64.StdEncoding.EncodeToString
	return fmt.Sprintf("SCRAM-SHA-256$%d:%s$%s:%s", iterations, encode(salt), encode(Hash(key("Client Key"))), encode(key("Server Key"))), err
}
