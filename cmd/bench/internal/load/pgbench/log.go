// Package pgbench turns the statements that Postgres logged for a request into a pgbench script, and runs it.
package pgbench

import (
	"regexp"
	"strings"
)

// Statement is one that Postgres carried out.
type Statement struct {
	SQL    string
	Values []*string // of $1 onwards; nil for NULL
}

var (
	entryStart = regexp.MustCompile(`(?m)^\d{4}-\d\d-\d\d .*?\[\d+\] `)
	executed   = regexp.MustCompile(`(?s)^LOG:  (?:statement|execute [^:]*): (.*)`)
	parameters = regexp.MustCompile(`^DETAIL:  [Pp]arameters: `)
	parameter  = regexp.MustCompile(`\$\d+ = (?:NULL|'((?:[^']|'')*)')`)
	comment    = regexp.MustCompile(`--.*`)
)

// ReadLog returns the statements in a log written with log_statement=all, without their comments.
func ReadLog(log string) (statements []Statement) {
	for _, entry := range entryStart.Split(strings.ReplaceAll(log, "\n\t", "\n"), -1) {
		if match := executed.FindStringSubmatch(entry); match != nil {
			// A pool's ping is only a comment.
			if sql := strings.TrimSpace(comment.ReplaceAllString(match[1], "")); sql != "" {
				statements = append(statements, Statement{SQL: sql})
			}
		} else if parameters.MatchString(entry) && len(statements) > 0 {
			statements[len(statements)-1].Values = readValues(entry)
		}
	}
	return statements
}

func readValues(entry string) (values []*string) {
	for _, match := range parameter.FindAllStringSubmatch(entry, -1) {
		if strings.HasSuffix(match[0], "NULL") {
			values = append(values, nil)
		} else {
			values = append(values, new(strings.ReplaceAll(match[1], "''", "'")))
		}
	}
	return values
}
