package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

const (
	barWidth  = 20
	clearLine = "\r\x1b[K"
)

// Progress is a status line. A terminal has it rewritten in place; a log gets a line for each stage.
type Progress struct {
	out     io.Writer
	inPlace bool
	last    string
}

// NewProgress writes to out, usually standard error.
func NewProgress(out *os.File) *Progress {
	return &Progress{out: out, inPlace: term.IsTerminal(int(out.Fd())) && os.Getenv("TERM") != "dumb"}
}

// Stage says what is happening now.
func (p *Progress) Stage(format string, args ...any) {
	line := Safe(fmt.Sprintf(format, args...))
	switch {
	case line == p.last:
	case p.inPlace:
		p.write(clearLine + line)
	default:
		p.write(line + "\n")
	}
	p.last = line
}

// Tests says how many tests have ended.
func (p *Progress) Tests(done, total int) {
	if !p.inPlace || total <= 0 {
		p.Stage("Running %d tests", total)
		return
	}
	filled := barWidth * min(max(done, 0), total) / total
	p.Stage("Running [%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat(".", barWidth-filled), done, total)
}

// Note writes a line that stays.
func (p *Progress) Note(format string, args ...any) {
	p.Clear()
	p.write(Safe(fmt.Sprintf(format, args...)) + "\n")
}

// Clear makes room for other output.
func (p *Progress) Clear() {
	if p.inPlace && p.last != "" {
		p.write(clearLine)
	}
	p.last = ""
}

// write drops errors: a lost status line must not end the work.
func (p *Progress) write(text string) { _, _ = io.WriteString(p.out, text) }
