package sqlite

import (
	"slices"
	"strings"
)

// Definition is what a CREATE TABLE statement says.
type Definition struct {
	Name    string
	Columns []Column
	// Constraints are those that stand apart from the columns.
	Constraints []string

	key          []int // the columns of the primary key
	withoutRowID bool
}

// Column is one column of a Definition.
type Column struct {
	Name, Type, Constraints string

	// fallback is its cell where a row gives none. It is empty if only SQLite could work that out.
	fallback             string
	isGenerated, isSaved bool
}

// Definitions lists the tables that a script creates with columns of their own, but for SQLite's internal ones.
func Definitions(script string) (all []Definition) {
	for _, p := range statements(script) {
		if d, ok := definitionIn(p); ok && !isInternal(d.Name) {
			all = append(all, d)
		}
	}
	return all
}

func isInternal(name string) bool { return strings.HasPrefix(strings.ToLower(name), "sqlite_") }

func definitionIn(p phrase) (d Definition, ok bool) {
	body, options, found := p.bracket()
	if !found || !p.at(0).is("CREATE") || !p.at(1).is("TABLE") || p.find("AS") >= 0 {
		return d, false
	}
	d.Name, d.withoutRowID = p.at(p.find("(")-1).name(), options.find("WITHOUT") >= 0
	for _, item := range body.items() {
		isKey := item.find("PRIMARY") >= 0
		switch {
		case len(item) == 0:
		case item[0].is("CONSTRAINT", "PRIMARY", "UNIQUE", "CHECK", "FOREIGN"):
			d.Constraints = append(d.Constraints, item.String())
			if names, _, _ := item[max(item.find("PRIMARY"), 0):].bracket(); isKey {
				d.key, _ = d.positions(names)
			}
		default:
			if d.Columns = append(d.Columns, columnIn(item)); isKey {
				d.key = []int{len(d.Columns) - 1}
			}
		}
	}
	return d, len(d.Columns) > 0
}

func columnIn(p phrase) Column {
	name, rest := p[0].name(), p[1:]
	end := rest.find("CONSTRAINT", "PRIMARY", "NOT", "NULL", "UNIQUE", "CHECK", "DEFAULT", "COLLATE", "REFERENCES", "GENERATED", "AS")
	if end < 0 {
		end = len(rest)
	}
	c := Column{Name: name, Type: rest[:end].String(), Constraints: rest[end:].String(), fallback: Null, isGenerated: rest.find("AS") >= 0}
	c.isSaved = !c.isGenerated || rest.find("STORED") >= 0
	if at := rest.find("DEFAULT"); at >= 0 && !rest.at(at-1).is("SET") {
		value := rest[at+1 : min(at+2, len(rest))]
		if inner, _, _ := rest[at:].bracket(); value.at(0).is("(") {
			value = inner
		} else if value.at(0).is("-", "+") {
			value = rest[at+1 : min(at+3, len(rest))]
		}
		c.fallback = cellIn(value)
	}
	return c
}

// positions finds the columns that a list names.
func (d Definition) positions(names phrase) (positions []int, ok bool) {
	for _, item := range names.items() {
		n := slices.IndexFunc(d.Columns, func(c Column) bool { return strings.EqualFold(c.Name, item.at(0).name()) })
		if n < 0 {
			return nil, false
		}
		positions = append(positions, n)
	}
	return positions, true
}

// rowID gives the column that SQLite numbers by itself, or -1.
func (d Definition) rowID() int {
	if len(d.key) == 1 && !d.withoutRowID && strings.EqualFold(d.Columns[d.key[0]].Type, "INTEGER") {
		return d.key[0]
	}
	return -1
}

// given lists the columns that an INSERT gives values for.
func (d Definition) given() (positions []int) {
	for n, c := range d.Columns {
		if !c.isGenerated {
			positions = append(positions, n)
		}
	}
	return positions
}

// cellIn gives the cell for a literal, and an empty one for any other expression.
func cellIn(p phrase) string {
	text := p.String()
	switch {
	case len(p) == 2 && p[0].is("-"):
		text = "-" + p[1].text
	case len(p) != 1:
		return ""
	case p[0].is(Null):
		return Null
	case p[0].is("TRUE"):
		return "1"
	case p[0].is("FALSE"):
		return "0"
	case text[0] == '"': // SQLite takes it for a text where no column has that name
		return textCell(p[0].name())
	}
	if cell, rest := cutCell(text); rest == "" && strings.ContainsAny(cell, "'0123456789") && cell[0] != 'e' {
		return cell
	}
	return ""
}

func textCell(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
