package tokens

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
)

// pieceBytes is how much of a token is held at once. A longer token is never a number.
const pieceBytes = 1 << 20

const end = -1

// scanner reads a stream and knows where in it it is. After an error, the stream seems to end.
type scanner struct {
	reader       *bufio.Reader
	line, token  int // both count from 1, and token within its line
	piece, space []byte
	err          error
}

func newScanner(r io.Reader) *scanner {
	return &scanner{reader: bufio.NewReaderSize(r, 32<<10), line: 1}
}

func isSpace(c int) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// buffered returns the bytes that come next, and none only at the end.
func (s *scanner) buffered() []byte {
	if s.reader.Buffered() == 0 && s.err == nil {
		_, s.err = s.reader.Peek(1)
	}
	next, _ := s.reader.Peek(s.reader.Buffered()) // what is buffered can be had
	return next
}

func (s *scanner) peek() int {
	if next := s.buffered(); len(next) > 0 {
		return int(next[0])
	}
	return end
}

// skip passes the byte that peek gave.
func (s *scanner) skip() {
	if c, _ := s.reader.ReadByte(); c == '\n' {
		s.line, s.token = s.line+1, 0
	}
}

func (s *scanner) skipSpace() {
	for isSpace(s.peek()) {
		s.skip()
	}
}

// nextPiece reads on in a token. The piece is shorter than pieceBytes only if the token ends with it.
func (s *scanner) nextPiece() []byte {
	s.piece = s.piece[:0]
	for {
		next, n := s.buffered(), 0
		for n < len(next) && len(s.piece)+n < pieceBytes && !isSpace(int(next[n])) {
			n++
		}
		s.piece = append(s.piece, next[:n]...)
		_, _ = s.reader.Discard(n) // they are buffered
		if n == 0 || n < len(next) {
			return s.piece
		}
	}
}

func (s *scanner) failure() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

// number reads a finite decimal number. "inf", "nan" and hexadecimal numbers are text.
func number(token []byte) (float64, bool) {
	isOther := func(r rune) bool {
		return (r < '0' || r > '9') && r != '.' && r != '-' && r != '+' && r != 'e' && r != 'E'
	}
	if len(token) == pieceBytes || bytes.ContainsFunc(token, isOther) {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(token), 64)
	return value, err == nil
}
