package icpc

import (
	"cmp"
	"path"
	"strings"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

// sqlFormat keeps the schema in a file of its own. A test's .in holds its statements, or is a database file.
type sqlFormat struct {
	functionFormat // whose solutions and tests are laid out alike
}

// sqlEntry is the kind's part of gavel.yaml.
type sqlEntry struct {
	Schema  string `json:"schema"` // a path in the package
	Ordered bool   `json:"ordered,omitempty"`
}

const schemaFile = "schema.sql"

func (sqlFormat) kind() problems.Kind { return problems.SQLKind }

func (sqlFormat) recognises(x extras) bool { return x.SQL != nil }

func (sqlFormat) readExtras(r *reader) {
	x := r.extras
	name := path.Clean(cmp.Or(x.SQL.Schema, schemaFile))
	if !r.tree.has(name) {
		r.fault(gavelFile, "sql.schema names %s, which is not in the package", name)
	}
	r.Problem.Signature, r.Problem.SQL = signatures.TextSignature(), &problems.SQL{Schema: r.text(name), Ordered: x.SQL.Ordered}
	if x.Signature != nil || x.Compare != "" || x.Builtin != "" {
		r.fault(gavelFile, "signature, compare and builtin belong to other kinds of problem than sql")
	}
}

func (sqlFormat) readSettings(r *reader, top, limits *settings) {
	if v := r.validation; v.scoring || v.interactive || v.mode == "custom" || v.flags != nil {
		top.fault("sets type, validation or validator_flags, but a SQL problem takes groups and comparison from %s", gavelFile)
	}
	if r.judging.Bounds != (problems.Bounds{}) {
		limits.fault("of a SQL problem are only time_limit and memory")
	}
	top.take("languages") // it has only one
	stated := r.Problem.Limits
	r.Problem.Limits = problems.Limits{TimeMS: cmp.Or(stated.TimeMS, functionLimits.TimeMS), MemoryMB: cmp.Or(stated.MemoryMB, functionLimits.MemoryMB)}
}

// readJudging leaves validators to be listed as unused.
func (sqlFormat) readJudging(*reader) {}

func (sqlFormat) readTests(r *reader, files []string) {
	r.eachTest(files, nil, func(test *Test, name string, wanted bool) {
		if wanted {
			r.readTextTest(test, name)
			r.dumpDatabase(test, name+".in")
		}
	})
}

// dumpDatabase replaces an input that is a database file with the statements that hold its rows.
func (r *reader) dumpDatabase(test *Test, name string) {
	if file, isFile := test.Input[0].(filestore.File); !isFile || !strings.HasPrefix(file.Head, "SQLite format 3") {
		return
	}
	if r.tree.files[name].size > maxParsedBytes {
		r.fault(name, "a database may have at most %d MiB", maxParsedBytes>>20)
		return
	}
	data, err := sqlite.DataOf(r.bytes(name))
	if err != nil {
		r.fault(name, "%v", err)
	}
	test.Input[0], err = signatures.ReadText(r.ctx, r.files, strings.NewReader(data))
	r.stop(err)
}

func (sqlFormat) describe(w *writer) {
	w.extras.SQL = &sqlEntry{Schema: schemaFile, Ordered: w.Problem.SQL.Ordered}
	w.addText(schemaFile, w.Problem.SQL.Schema)
}

func (sqlFormat) addTest(w *writer, name string, test Test) {
	if w.addTestText(name+".in", test.Input[0]); test.Expected != nil {
		w.addTestText(name+".ans", test.Expected)
	}
}

// portJudging does nothing, since other judges have no such language.
func (sqlFormat) portJudging(*writer) {}

func (sqlFormat) runsElsewhere(problems.Problem, problems.Program) bool { return false }

func (sqlFormat) portable(p problems.Problem) (problems.Limits, []string) { return p.Limits, nil }
