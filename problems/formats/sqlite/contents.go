package sqlite

import (
	"slices"
	"strconv"
	"strings"
)

// Contents gives the tables as a schema and its data leave them. It reports false unless both are plain enough to be
// read without running them: tables that are created, and rows of literals that are inserted.
func Contents(schema, data string) ([]Table, bool) {
	var all []*filling
	find := func(name string) int {
		return slices.IndexFunc(all, func(f *filling) bool { return strings.EqualFold(f.Name, name) })
	}
	for _, p := range slices.Concat(statements(schema), statements(data)) {
		d, isTable := definitionIn(p)
		switch target := p.at(2).name(); {
		case isTable:
			if find(d.Name) < 0 && !isInternal(d.Name) {
				all = append(all, &filling{Definition: d})
			}
		case p[0].is("PRAGMA", "BEGIN", "COMMIT", "END", "DROP") || isInternal(target):
		case p[0].is("CREATE") && p.at(1).is("INDEX", "UNIQUE", "VIEW"):
		case !p[0].is("INSERT") || !p.at(1).is("INTO") || find(target) < 0 || !all[find(target)].insert(p[3:]):
			return nil, false
		}
	}
	tables := make([]Table, len(all))
	for i, f := range all {
		tables[i] = Table{Caption: f.Name, Rows: f.rows}
		for _, c := range f.Columns {
			tables[i].Columns = append(tables[i].Columns, c.Name)
		}
	}
	return tables, len(tables) > 0
}

type filling struct {
	Definition
	rows   [][]string
	lastID int64
}

// insert reads what follows the table's name.
func (f *filling) insert(p phrase) bool {
	positions, ok := f.given(), len(f.given()) == len(f.Columns)
	if names, rest, _ := p.bracket(); ok && p.at(0).is("(") {
		positions, ok = f.positions(names)
		p = rest
	}
	if !ok || !p.at(0).is("VALUES") {
		return false
	}
	for _, item := range p[1:].items() {
		list, rest, _ := item.bracket()
		values, row := list.items(), make([]string, len(f.Columns))
		if len(rest) > 0 || len(values) != len(positions) {
			return false
		}
		for n, c := range f.Columns {
			row[n] = c.fallback
		}
		for i, value := range values {
			row[positions[i]] = cellIn(value)
		}
		if slices.Contains(row, "") {
			return false
		}
		f.rows = append(f.rows, f.numbered(row))
	}
	return true
}

// numbered gives a row the ID that SQLite would.
func (f *filling) numbered(row []string) []string {
	if n := f.rowID(); n >= 0 {
		if row[n] == Null {
			row[n] = strconv.FormatInt(f.lastID+1, 10)
		}
		id, _ := strconv.ParseInt(strings.Trim(row[n], "'"), 10, 64) // SQLite refuses any other
		f.lastID = max(f.lastID, id)
	}
	return row
}
