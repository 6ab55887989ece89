package pgbench

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Script repeats a request's statements.
type Script struct {
	Text       string
	Statements int

	defines []string
	newIDs  []string
}

// ErrUnlike means that two requests did not run the same statements.
var ErrUnlike = errors.New("the two requests ran different statements")

var (
	placeholder = regexp.MustCompile(`\$\d+`)
	rate        = regexp.MustCompile(`progress: [\d.]+ s, ([\d.]+) tps`)
)

// NewScript takes the statements of two like requests. A UUID in which they differ is a new row's, and is made afresh
// in each pass. All other values stay as they are, and are sent as parameters.
func NewScript(ctx context.Context, db *pgx.Conn, first, second []Statement) (*Script, error) {
	if len(first) == 0 || !slices.EqualFunc(first, second, func(a, b Statement) bool { return a.SQL == b.SQL }) {
		return nil, ErrUnlike
	}
	s := &Script{Text: "\\set pass :pass + 1\n\\set serial :pass * 1000 + :client_id\n", Statements: len(first)}
	for i, statement := range first {
		types, err := parameterTypes(ctx, db, statement.SQL)
		if err != nil {
			return nil, err
		}
		terms := map[string]string{}
		for n, value := range statement.Values {
			// pgbench sends a variable once for each use, so each use needs the type that Postgres gave the first.
			terms["$"+strconv.Itoa(n+1)] = "(" + s.term(types[n], value, second[i].Values[n]) + "::" + types[n] + ")"
		}
		s.Text += placeholder.ReplaceAllStringFunc(statement.SQL, func(name string) string { return terms[name] }) + ";\n"
	}
	return s, nil
}

func parameterTypes(ctx context.Context, db *pgx.Conn, sql string) (types []string, err error) {
	described, err := db.PgConn().Prepare(ctx, "", sql, nil)
	if err != nil {
		return nil, fmt.Errorf("prepare %s: %w", sql, err)
	}
	err = db.QueryRow(ctx, "SELECT ARRAY(SELECT format_type(unnest($1::oid[]), -1))", described.ParamOIDs).Scan(&types)
	return types, err
}

func (s *Script) term(sqlType string, value, other *string) string {
	switch {
	case value == nil:
		return "NULL"
	case *value == "": // pgbench has no empty variable
		return "''"
	case sqlType == "uuid" && other != nil && *other != *value:
		if !slices.Contains(s.newIDs, *value) {
			s.newIDs = append(s.newIDs, *value)
		}
		// Like the server's IDs they rise, so that indexes grow at one end.
		return fmt.Sprintf("('f%015x' || lpad(:serial, 16, '0'))", slices.Index(s.newIDs, *value))
	}
	name := "v" + strconv.Itoa(len(s.defines))
	s.defines = append(s.defines, "--define="+name+"="+*value)
	return ":" + name
}

// Run returns how many passes a second pgbench makes, with prepared statements as the server has them.
// It first runs for a second that does not count, since its new connections have no plans yet.
func (s *Script) Run(ctx context.Context, db *pgx.Conn, connections, seconds int) (float64, error) {
	var binDir string
	if err := db.QueryRow(ctx, "SELECT setting FROM pg_config WHERE name = 'BINDIR'").Scan(&binDir); err != nil {
		return 0, err
	}
	cmd := exec.CommandContext(ctx, filepath.Join(binDir, "pgbench"), slices.Concat(s.defines, []string{
		"--no-vacuum", "--protocol=prepared", "--file=-", "--client=" + strconv.Itoa(connections),
		"--time=" + strconv.Itoa(1+seconds), "--progress=1",
		fmt.Sprintf("--define=pass=%d", time.Now().UnixMicro()%1e12), db.Config().ConnString(),
	})...)
	cmd.Stdin = strings.NewReader(s.Text)
	output, err := cmd.CombinedOutput()
	reports := rate.FindAllSubmatch(output, -1)
	if err != nil || len(reports) < 2 {
		return 0, errors.Join(fmt.Errorf("pgbench gave no rate: %s", output), err)
	}
	var sum float64
	for _, report := range reports[1:] {
		passes, _ := strconv.ParseFloat(string(report[1]), 64) // The pattern admits only a number.
		sum += passes
	}
	return sum / float64(len(reports)-1), nil
}
