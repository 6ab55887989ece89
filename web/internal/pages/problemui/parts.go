package problemui

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/google/uuid"

	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

// Routes below a test's address.
const (
	InputRoute  = "/input"
	AnswerRoute = "/answer"
)

// A text is cut for showing at whichever it reaches first.
const (
	shownBytes = 4 << 10
	shownLines = 200
)

// Part is an input, an output or an answer under its name.
type Part struct {
	Name, Text string
	// Layout, if set, shows the text in a form of its kind's own, such as tables.
	Layout templ.Component
	// size is that of the full text, of which Text may be only the start.
	size     int64
	class    string
	download string
}

// GivenPart shows what a student's program gave.
func GivenPart(name, text string) Part { return Part{Name: name, Text: text, class: "given"} }

// TextPart shows a value of the type Text, or the start of a long one.
func TextPart(name string, text signatures.Value) Part {
	if file, isFile := text.(filestore.File); isFile {
		return Part{Name: name, Text: file.Head, size: file.Size}
	}
	all, _ := text.(string)
	return Part{Name: name, Text: all, size: int64(len(all))}
}

// From offers all of a test's text as a download, unless the ID is nil.
func (p Part) From(slug string, test uuid.UUID, route string) Part {
	if test != uuid.Nil {
		p.download = Path(slug) + "/tests/" + test.String() + route
	}
	return p
}

// start is as much of a text as a page shows.
func (p Part) start() (text string, isCut bool) {
	text = strings.ToValidUTF8(p.Text[:min(len(p.Text), shownBytes)], "")
	if lines := strings.SplitAfterN(text, "\n", shownLines+1); len(lines) > shownLines {
		text = strings.Join(lines[:shownLines], "")
	}
	return text, int64(len(text)) < max(p.size, int64(len(p.Text)))
}
