// Package highlight cuts source code into lines of coloured pieces, with chroma's lexers.
package highlight

import (
	"strings"
	"time"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"gavel/judge"
	"gavel/problems"
)

// Piece is a run of text within one line. Class is one of chroma's CSS classes, or empty for plain text.
type Piece struct{ Class, Text string }

// These keep the cost of a page view small, for all its files together. What is beyond them stays plain.
const (
	maxColoured = 32 << 10 // about a thousand lines
	// The lexers backtrack, so a source can be written to keep them busy.
	maxTime = 2 * time.Second
)

// Files colours a program, and returns the lines of each file. Bytes that cannot be shown are escaped.
func Files(languageID string, code problems.Code) [][][]Piece {
	language, known := judge.FindLanguage(languageID)
	own := lexerOf(languageID, language)
	room, deadline := maxColoured, time.Now().Add(maxTime)
	files := make([][][]Piece, len(code))
	for i, file := range code {
		source, lexer := judge.Printable(file.Data), own
		if file.Name != "" && (!known || len(code) > 1 && !language.IsSource(file.Name) && !strings.HasSuffix(file.Name, ".h")) {
			lexer = lexers.Match(file.Name)
		}
		var pieces []Piece
		if lexer != nil && len(source) <= room && time.Now().Before(deadline) {
			pieces, room = colour(lexer, source, deadline), room-len(source)
		}
		files[i] = cutLines(source, pieces)
	}
	return files
}

// lexerOf goes by the ID alone if the language's file has been removed.
func lexerOf(id string, language judge.Language) chroma.Lexer {
	for _, name := range append([]string{language.Highlight, id}, language.Extensions...) {
		if name = strings.TrimPrefix(name, "."); name == "" {
			continue
		}
		if lexer := lexers.Get(name); lexer != nil {
			return lexer
		}
	}
	return nil
}

// colour returns pieces that together are the start of the source, and mostly all of it. They may span lines.
func colour(lexer chroma.Lexer, source string, deadline time.Time) (pieces []Piece) {
	defer func() { _ = recover() }() // which is how chroma's iterators report a fault in their rules
	next, err := lexer.Tokenise(&chroma.TokeniseOptions{State: "root"}, source)
	if err != nil {
		return nil
	}
	for at, token := 0, next(); token != chroma.EOF && time.Now().Before(deadline); token = next() {
		if len(token.Value) > len(source)-at { // some lexers end the last line
			token.Value = strings.TrimSuffix(token.Value, "\n")
		}
		if !strings.HasPrefix(source[at:], token.Value) {
			break
		}
		piece := Piece{classOf(token.Type), token.Value}
		at += len(token.Value)
		if last := len(pieces) - 1; last >= 0 && pieces[last].Class == piece.Class {
			piece.Text, pieces = source[at-len(piece.Text)-len(pieces[last].Text):at], pieces[:last]
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// classOf narrows chroma's kinds of token to those that the style sheet has a colour for.
func classOf(kind chroma.TokenType) string {
	switch {
	case kind == chroma.KeywordType, kind == chroma.NameClass:
		return "kt"
	case kind == chroma.KeywordConstant, kind.InSubCategory(chroma.Number):
		return "m"
	case kind.InSubCategory(chroma.String), kind == chroma.CommentPreprocFile:
		return "s"
	case kind.InCategory(chroma.Keyword), kind == chroma.OperatorWord, kind == chroma.CommentPreproc:
		return "k"
	case kind.InCategory(chroma.Comment):
		return "c"
	case kind == chroma.NameFunction, kind == chroma.NameFunctionMagic, kind == chroma.NameBuiltin:
		return "nf"
	}
	return ""
}

// cutLines adds the rest of the source as plain text.
func cutLines(source string, pieces []Piece) [][]Piece {
	for _, piece := range pieces {
		source = source[len(piece.Text):]
	}
	lines := [][]Piece{nil}
	for _, piece := range append(pieces, Piece{Text: source}) {
		for i, text := range strings.Split(piece.Text, "\n") {
			if i > 0 {
				lines = append(lines, nil)
			}
			if last := len(lines) - 1; text != "" {
				lines[last] = append(lines[last], Piece{piece.Class, text})
			}
		}
	}
	if last := len(lines) - 1; lines[last] == nil {
		return lines[:last]
	}
	return lines
}
