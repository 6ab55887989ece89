package store

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// bulkSettings undo what an operator may have set that would cut a long copy short, or change its text.
const bulkSettings = `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
	SET LOCAL datestyle = ISO; SET LOCAL extra_float_digits = 3;`

var createdTable = regexp.MustCompile(`CREATE (?:UNLOGGED )?TABLE (\w+)`)

// Backup writes the database as it is at one instant, and holds up nobody meanwhile. It migrates nothing.
func (s *Store) Backup(ctx context.Context, w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<16)
	snapshot := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
	return blamePooler(pgx.BeginTxFunc(ctx, s.pool, snapshot, func(tx pgx.Tx) error {
		contents, err := describeForBackup(ctx, tx)
		if err != nil {
			return err
		}
		if err := writeMember(out, manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(contents) }); err != nil {
			return err
		}
		for _, table := range contents.Tables {
			err := writeMember(out, table.Name, func(w io.Writer) error {
				_, err := tx.Conn().PgConn().CopyTo(ctx, w, table.copyStatement("TO STDOUT"))
				return err
			})
			if err != nil {
				return fmt.Errorf("copy the table %s: %w", table.Name, err)
			}
		}
		return out.Flush()
	}))
}

func describeForBackup(ctx context.Context, tx pgx.Tx) (m manifest, err error) {
	if m.Schema, _, err = New(tx).schemaVersions(ctx); err != nil {
		return m, err
	}
	if m.Schema == 0 {
		return m, errors.New("the database holds no Gavel data")
	}
	names, err := ownTables()
	if err != nil {
		return m, err
	}
	rows, _ := tx.Query(ctx, `SELECT name, array_agg(attname::text ORDER BY attnum)
		FROM unnest($1::text[]) name JOIN pg_attribute ON attrelid = to_regclass(name)
		WHERE attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY name ORDER BY name`, names)
	if m.Tables, err = pgx.CollectRows(rows, pgx.RowToStructByPos[backupTable]); err != nil {
		return m, err
	}
	// A migration must not rewrite a table before its turn comes.
	statements := []string{bulkSettings}
	for _, table := range m.Tables {
		statements = append(statements, "LOCK "+quoted(table.Name)+" IN ACCESS SHARE MODE;")
	}
	if _, err := tx.Exec(ctx, strings.Join(statements, "")); err != nil {
		return m, err
	}
	err = tx.QueryRow(ctx, `SELECT json_object_agg(s.sequencename, s.last_value)
		FROM pg_sequences s JOIN pg_depend d ON d.classid = 'pg_class'::regclass AND d.objid = format('%I.%I', s.schemaname, s.sequencename)::regclass
		WHERE s.last_value IS NOT NULL AND d.refobjid IN (SELECT to_regclass(name) FROM unnest($1::text[]) name)`, names).Scan(&m.Sequences)
	return m, err
}

// ownTables names those that a restore can create again. That leaves out any that an operator has added, and River's: see Store.RunJobs.
func ownTables() ([]string, error) {
	scripts, err := migrationScripts()
	names := []string{"goose_db_version"}
	for _, script := range scripts {
		for _, match := range createdTable.FindAllStringSubmatch(script, -1) {
			names = append(names, match[1])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names))), err
}
