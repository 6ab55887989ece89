// Package shrink makes a text smaller by lines, tokens and numbers, knowing nothing of its format.
package shrink

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// text is lines of tokens.
type text [][]string

func parse(source string) (t text) {
	for line := range strings.Lines(source) {
		t = append(t, strings.Fields(line))
	}
	return t
}

func (t text) String() string {
	var source strings.Builder
	for _, line := range t {
		source.WriteString(strings.Join(line, " ") + "\n")
	}
	return source.String()
}

// with returns a copy in which one line is replaced.
func (t text) with(row int, line []string) text {
	t = slices.Clone(t)
	t[row] = line
	return t
}

func (t text) withToken(row, column int, token string) text {
	line := slices.Clone(t[row])
	line[column] = token
	return t.with(row, line)
}

// Text offers keep smaller and smaller texts, and goes on from each one that it keeps.
// It ends when no edit is kept, or with keep's error.
func Text(source string, keep func(string) (bool, error)) error {
	current, tried := parse(source), map[string]bool{source: true}
	for progress := true; progress; {
		progress = false
		for _, edits := range []func(text) iter.Seq[text]{fewerLines, fewerTokens, smallerTokens} {
			for kept := true; kept; progress = progress || kept {
				var err error
				if current, kept, err = firstKept(current, edits(current), tried, keep); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func firstKept(current text, edits iter.Seq[text], tried map[string]bool, keep func(string) (bool, error)) (text, bool, error) {
	for edited := range edits {
		source := edited.String()
		if tried[source] {
			continue
		}
		// Remembering large texts would cost more than trying them again.
		if len(source) < 4<<10 {
			tried[source] = true
		}
		if kept, err := keep(source); kept || err != nil {
			return edited, kept, err
		}
	}
	return current, false, nil
}

// spans gives the ranges to cut from so many items: halves, then quarters, down to single ones.
func spans(count int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := (count + 1) / 2; size > 0; size /= 2 {
			for to := count; to > 0; to -= size {
				if !yield(max(0, to-size), to) {
					return
				}
			}
		}
	}
}

// recounted yields t once for each number in a row that may count what was cut, with that number lowered.
func recounted(t text, row, cut int, counts func(n int) bool, yield func(text) bool) bool {
	const mostHeaderTokens = 4
	if len(t[row]) > mostHeaderTokens {
		return true
	}
	for column, token := range t[row] {
		if n, err := strconv.Atoi(token); err == nil && n >= cut && counts(n) && !yield(t.withToken(row, column, strconv.Itoa(n-cut))) {
			return false
		}
	}
	return true
}

func fewerLines(t text) iter.Seq[text] {
	return func(yield func(text) bool) {
		for from, to := range spans(len(t)) {
			cut := slices.Concat(t[:from], t[to:])
			if from > 0 && !recounted(cut, 0, to-from, func(n int) bool { return n <= len(t) }, yield) || !yield(cut) {
				return
			}
		}
	}
}

func fewerTokens(t text) iter.Seq[text] {
	return func(yield func(text) bool) {
		for row, line := range t {
			isLength := func(n int) bool { return n == len(line) }
			for from, to := range spans(len(line)) {
				cut := t.with(row, slices.Concat(line[:from], line[to:]))
				// A list's length usually starts its line, or is on the line before it or on the first.
				if from > 0 && line[0] == strconv.Itoa(len(line)-1) && !yield(cut.withToken(row, 0, strconv.Itoa(len(cut[row])-1))) {
					return
				}
				if row > 0 && !recounted(cut, row-1, to-from, isLength, yield) || row > 1 && !recounted(cut, 0, to-from, isLength, yield) || !yield(cut) {
					return
				}
			}
		}
	}
}

func smallerTokens(t text) iter.Seq[text] {
	return func(yield func(text) bool) {
		for row, line := range t {
			for column, token := range line {
				for _, smaller := range smallerThan(token) {
					if !yield(t.withToken(row, column, smaller)) {
						return
					}
				}
			}
		}
	}
}

// smallerThan lists whole numbers nearer to zero, or else shorter words.
func smallerThan(token string) (smaller []string) {
	n, err := strconv.ParseInt(token, 10, 64)
	if err != nil {
		if runes := []rune(token); len(runes) > 1 {
			half, last := len(runes)/2, len(runes)-1
			return []string{string(runes[:half]), string(runes[half:]), string(runes[:last]), string(runes[1:])}
		}
		return nil
	}
	if n > 1 {
		smaller = []string{"0", "1"}
	}
	for step := n; step != 0; step /= 2 {
		smaller = append(smaller, strconv.FormatInt(n-step, 10))
	}
	return smaller
}
