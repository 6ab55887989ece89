package store

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A backup is a series of named gzip members, each with its checksum: the manifest as JSON, then each table
// in the text format of COPY. It needs no Postgres client, and opens in any version of Postgres.
const manifestName = "gavel-backup"

type manifest struct {
	Schema    int              `json:"schema"`
	Tables    []backupTable    `json:"tables"`
	Sequences map[string]int64 `json:"sequences"`
}

type backupTable struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
}

func (t backupTable) copyStatement(direction string) string {
	columns := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = quoted(column)
	}
	return fmt.Sprintf("COPY %s (%s) %s (ENCODING 'UTF8')", quoted(t.Name), strings.Join(columns, ", "), direction)
}

func writeMember(w io.Writer, name string, write func(io.Writer) error) error {
	member, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	member.Name = name
	if err := write(member); err != nil {
		return err
	}
	return member.Close()
}

// backupReader has read the manifest. Its Read gives the present member, and keeps the first damage that it meets.
type backupReader struct {
	manifest
	scripts []string // the migrations that make its schema
	source  *bufio.Reader
	member  gzip.Reader
	damage  error
}

func openBackup(r io.Reader) (*backupReader, error) {
	const maxManifestBytes = 1 << 20
	b := &backupReader{source: bufio.NewReaderSize(r, 1<<16)}
	if b.next(manifestName) != nil {
		return nil, errors.New("this is not a file that gavel backup wrote, or its start is damaged")
	}
	text, err := io.ReadAll(io.LimitReader(b, maxManifestBytes))
	if err == nil {
		err = json.Unmarshal(text, &b.manifest)
	}
	if err != nil || b.Schema < 1 {
		return nil, errors.New("the backup is damaged: its list of tables cannot be read")
	}
	scripts, err := migrationScripts()
	if err != nil {
		return nil, err
	}
	if b.Schema > len(scripts) {
		return nil, fmt.Errorf("the backup has schema %d but this Gavel knows only up to %d: restore it with a newer Gavel", b.Schema, len(scripts))
	}
	b.scripts = scripts[:b.Schema]
	return b, nil
}

func (b *backupReader) next(name string) error {
	if err := b.member.Reset(b.source); err != nil {
		return err
	}
	b.member.Multistream(false)
	if b.member.Name != name {
		return errors.New("it is not where it should be")
	}
	return nil
}

func (b *backupReader) Read(into []byte) (int, error) {
	n, err := b.member.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		b.damage = err
	}
	return n, err
}

// eachTable calls load, which must read to the end, with the rows of each table in turn.
func (b *backupReader) eachTable(load func(backupTable, io.Reader) error) error {
	for _, table := range b.Tables {
		var err error
		if b.damage = b.next(table.Name); b.damage == nil {
			err = load(table, b)
		}
		if b.damage != nil {
			return fmt.Errorf("the backup is damaged or cut short in the table %s: %w", table.Name, b.damage)
		}
		if err != nil {
			return fmt.Errorf("load the table %s: %w", table.Name, err)
		}
	}
	if _, err := b.source.ReadByte(); !errors.Is(err, io.EOF) {
		return errors.New("the backup is damaged: something follows its last table")
	}
	return nil
}

// CheckBackup reads a whole backup, and fails if it is damaged or from a newer release.
func CheckBackup(r io.Reader) error {
	backup, err := openBackup(r)
	if err != nil {
		return err
	}
	return backup.eachTable(func(_ backupTable, rows io.Reader) error {
		_, err := io.Copy(io.Discard, rows)
		return err
	})
}
