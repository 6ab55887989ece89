package stdio

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math"

	"gavel/judge"
	"gavel/problems/formats/transcript"
)

// delivery is how a program gets its input.
type delivery int

const (
	atOnce delivery = iota
	byLine          // each when the program waits for it, as at a terminal
	byWord
)

// Typing is slow, so a program that has read this many lines in a row without a prompt gets the rest in blocks.
const mostSilentTurns, blockBytes = 10_000, 1 << 20

// typist types a test's input, and notes where the program's output has prompts.
type typist struct {
	input    *bufio.Reader
	delivery delivery
	err      error // of the input

	size, lineStart int64      // of the output so far
	prompts         [][2]int64 // where each starts and ends
	silentTurns     int
	sharedLine      bool // some line has several words

	// turns is the start of the session.
	turns []turn
	shown int
}

type turn struct {
	at    int64 // in the output
	typed []byte
}

// Write follows the output.
func (t *typist) Write(data []byte) (int, error) {
	if end := bytes.LastIndexByte(data, '\n'); end >= 0 {
		t.lineStart = t.size + int64(end) + 1
	}
	t.size += int64(len(data))
	return len(data), nil
}

// next is called when the program waits for input.
func (t *typist) next() []byte {
	if t.silentTurns++; t.lineStart < t.size {
		t.prompts, t.lineStart, t.silentTurns = append(t.prompts, [2]int64{t.lineStart, t.size}), t.size, 0
	}
	text := t.read()
	t.sharedLine = t.sharedLine || bytes.ContainsAny(bytes.TrimSpace(text), " \t")
	if room := judge.KeptAnswerBytes - t.shown; room > 0 && len(text) > 0 {
		t.turns, t.shown = append(t.turns, turn{t.size, text[:min(len(text), room)]}), t.shown+len(text)
	}
	return text
}

// read ends the last line, as a person would before ending the input.
func (t *typist) read() (text []byte) {
	for inWord := false; ; {
		c, err := t.input.ReadByte()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				t.err = err
			}
			if len(text) > 0 && text[len(text)-1] != '\n' {
				text = append(text, '\n')
			}
			return text
		}
		text = append(text, c)
		isBlank := c == ' ' || c == '\t'
		ends := c == '\n' || t.delivery == byWord && inWord && isBlank
		if inWord = !isBlank; ends && (t.silentTurns <= mostSilentTurns || len(text) >= blockBytes) {
			return text
		}
	}
}

// withoutPrompts reads the output that the typist has followed.
func (t *typist) withoutPrompts(output io.ReaderAt) io.Reader {
	var parts []io.Reader
	var from int64
	for _, prompt := range t.prompts {
		if from < prompt[0] {
			parts = append(parts, io.NewSectionReader(output, from, prompt[0]-from))
		}
		from = prompt[1]
	}
	return io.MultiReader(append(parts, io.NewSectionReader(output, from, math.MaxInt64-from))...)
}

// session sets what was typed into the start of the output.
func (t *typist) session(start []byte) (session transcript.Transcript) {
	var from int64
	for _, turn := range t.turns {
		if turn.at > int64(len(start)) {
			break
		}
		session = append(session, transcript.Turn{Printed: judge.Printable(start[from:turn.at]), Typed: judge.Printable(turn.typed)})
		from = turn.at
	}
	return append(session, transcript.Turn{Printed: judge.Printable(start[from:])})
}

// tookTurns reports whether the program printed anything before the last line was typed.
func (t *typist) tookTurns() bool { return len(t.turns) > 0 && t.turns[len(t.turns)-1].at > 0 }
