// Package migrations holds Gavel's database schema as numbered SQL files.
// A file that has landed is never edited: a change is a new file, with the next number.
package migrations

import "embed"

// FS holds the migrations in goose's format.
//
//go:embed *.sql
var FS embed.FS
