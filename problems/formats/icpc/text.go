package icpc

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"gavel/problems"
	"gavel/problems/formats/charset"
	"gavel/problems/signatures"
)

const byteOrderMark = "\uFEFF"

var errNotText = errors.New("is not text: save it as UTF-8")

// toText applies the named encoding only to a file that is not UTF-8, since a package's files come from many editors.
func (r *reader) toText(data []byte) (string, error) {
	text, err := charset.Decode(data, "")
	if r.encoding != "" && (err != nil || strings.Contains(text, "\x00")) {
		text, err = charset.Decode(data, r.encoding)
	}
	if err == nil && strings.Contains(text, "\x00") {
		err = errNotText
	}
	return text, err
}

func (r *reader) unreadable(name string, err error) {
	_, needsEncoding := errors.AsType[*charset.Error](err)
	r.needsEncoding = r.needsEncoding || needsEncoding
	r.fault(name, "%v", err)
}

// decode gives what a person wrote, with plain line ends.
func (r *reader) decode(name string, data []byte) string {
	text, err := r.toText(data)
	if err != nil {
		r.unreadable(name, err)
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}

// survey learns what kind of data is written to it, in little memory. It is complete once closed.
type survey struct {
	start                       []byte
	control, notUTF8, hasReturn bool
	validator                   io.WriteCloser
}

func newSurvey() *survey {
	return &survey{validator: transform.NewWriter(io.Discard, encoding.UTF8Validator)}
}

func (s *survey) Write(p []byte) (int, error) {
	s.start = append(s.start, p[:min(len(p), len(byteOrderMark)-len(s.start))]...)
	s.control = s.control || bytes.ContainsFunc(p, problems.MarksBinary)
	s.hasReturn = s.hasReturn || bytes.Contains(p, []byte("\r"))
	if !s.notUTF8 {
		_, err := s.validator.Write(p)
		s.notUTF8 = err != nil
	}
	return len(p), nil
}

func (s *survey) close() { s.notUTF8 = s.notUTF8 || s.validator.Close() != nil }

func (s *survey) isText() bool { return !s.control && !s.notUTF8 }

func (s *survey) saysUTF16() bool {
	return bytes.HasPrefix(s.start, []byte("\xff\xfe")) || bytes.HasPrefix(s.start, []byte("\xfe\xff"))
}

// isClean reports whether it is text that reading leaves as it is.
func (s *survey) isClean() bool {
	return s.isText() && !s.hasReturn && string(s.start) != byteOrderMark
}

// streamTest hands one of a test's files to use: a text as UTF-8 with plain line ends, and binary data as it is.
func (r *reader) streamTest(name string, use func(io.Reader) error) {
	if r.extras.TestsAsIs {
		r.stream(name, use)
		return
	}
	found := newSurvey()
	r.stream(name, func(data io.Reader) error {
		_, err := io.Copy(found, data)
		return err
	})
	found.close()
	if found.isText() && !found.isClean() {
		r.stream(name, func(data io.Reader) error { return use(cleaned(data)) })
	} else if text, ok := r.encodedTest(name, found); ok {
		r.stop(use(cleaned(strings.NewReader(text))))
	} else {
		r.stream(name, use)
	}
}

// encodedTest reads a test that is text in another encoding than UTF-8.
func (r *reader) encodedTest(name string, found *survey) (text string, ok bool) {
	switch {
	case found.isText():
		return "", false
	case !found.saysUTF16() && r.encoding == "" || r.tree.files[name].size > maxParsedBytes:
		if !found.control || found.saysUTF16() {
			r.skip(name, "is not UTF-8, so it is kept as binary data: if it is text, name its encoding or save it as UTF-8")
		}
		return "", false
	}
	text, err := r.toText(r.bytes(name))
	// Any bytes decode as UTF-16, so binary data that starts like it must also have lines to be taken for text.
	hasLines := strings.Contains(text, "\n") || utf8.RuneCountInString(text) == len(text)
	return text, err == nil && !strings.ContainsFunc(text, problems.MarksBinary) && !strings.Contains(text, "\uFFFD") && (hasLines || !found.saysUTF16())
}

// cleaned drops a text's byte-order mark, and the carriage return before each line feed.
func cleaned(text io.Reader) io.Reader {
	buffered := bufio.NewReader(text)
	if start, _ := buffered.Peek(len(byteOrderMark)); string(start) == byteOrderMark { // an error comes again with the next read
		_, _ = buffered.Discard(len(start))
	}
	return transform.NewReader(buffered, plainLineEnds{})
}

type plainLineEnds struct{ transform.NopResetter }

func (plainLineEnds) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for ; read < len(src); read++ {
		switch isLast := read == len(src)-1; {
		case src[read] == '\r' && isLast && !atEOF:
			return written, read, transform.ErrShortSrc
		case src[read] == '\r' && !isLast && src[read+1] == '\n':
			continue
		case written == len(dst):
			return written, read, transform.ErrShortDst
		}
		dst[written] = src[read]
		written++
	}
	return written, read, nil
}

// testText reads an input or an answer, and only once however many links lead to it.
func (r *reader) testText(name string) (text signatures.Value) {
	e := r.tree.files[name]
	if known, ok := r.texts[e]; ok {
		r.used[name] = true
		return known
	}
	r.streamTest(name, func(data io.Reader) (err error) {
		text, err = signatures.ReadText(r.ctx, r.files, data)
		return err
	})
	if short, ok := text.(string); ok && len(short) > headBytes {
		if r.inline += int64(len(short)); r.inline > maxInlineBytes {
			file, err := r.files.Put(r.ctx, strings.NewReader(short))
			r.stop(err)
			file.Head = headOf(short)
			text = file
		}
	}
	r.texts[e] = text
	return text
}

const headBytes = 256

func headOf(text string) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), headBytes)], ""))
}

// testAssets stores the files that go with a test. Those of a sample carry their start, for showing.
func (r *reader) testAssets(folder string) (assets []problems.Asset) {
	for _, name := range r.tree.under(folder) {
		asset := problems.Asset{Name: name[len(folder)+1:]}
		r.streamTest(name, func(data io.Reader) (err error) {
			buffered := bufio.NewReader(data)
			start, _ := buffered.Peek(headBytes) // an error comes again with the next read
			head := headOf(string(start))
			if asset.File, err = r.files.Put(r.ctx, buffered); strings.HasPrefix(name, "data/sample/") && !strings.ContainsFunc(head, problems.MarksBinary) {
				asset.Head = head
			}
			return err
		})
		assets = append(assets, asset)
	}
	return assets
}
