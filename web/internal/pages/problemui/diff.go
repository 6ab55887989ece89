package problemui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A diff looks at this much of two texts, from just before they first differ.
const (
	diffLines     = 300
	diffLineRunes = 400
	diffContext   = 3 // equal lines that are shown around a difference
)

// diffLine has no number if the other text's line has no partner.
type diffLine struct {
	number int
	text   string // with its line end
}

// diffRow is a pair of lines, or else stands for rows that are left out.
type diffRow struct {
	expected, actual diffLine
	differs          bool
	omitted          string
}

// diffRows pairs the lines of two texts. Lines with the same key count as equal. It is empty if all do.
func diffRows(expected, actual string, key func(line string) string) []diffRow {
	var lines [2][]diffLine
	var keys [2][]string
	for side, text := range []string{expected, actual} {
		for line := range strings.Lines(text) {
			lines[side], keys[side] = append(lines[side], diffLine{len(lines[side]) + 1, line}), append(keys[side], key(line))
		}
	}
	if slices.Equal(keys[0], keys[1]) {
		return nil
	}
	var rows []diffRow
	start := 0
	for ; start < min(len(keys[0]), len(keys[1])) && keys[0][start] == keys[1][start]; start++ {
		rows = append(rows, diffRow{expected: lines[0][start], actual: lines[1][start]})
	}
	end := start + diffLines
	for _, pair := range align(keys[0][start:min(end, len(keys[0]))], keys[1][start:min(end, len(keys[1]))]) {
		row := diffRow{differs: min(pair[0], pair[1]) < 0 || keys[0][start+pair[0]] != keys[1][start+pair[1]]}
		if pair[0] >= 0 {
			row.expected = lines[0][start+pair[0]]
		}
		if pair[1] >= 0 {
			row.actual = lines[1][start+pair[1]]
		}
		rows = append(rows, row)
		// Past the end of one text's window, the other's lines would seem to have no partners.
		if row.expected.number == end && len(keys[0]) > end || row.actual.number == end && len(keys[1]) > end {
			return append(foldEqual(rows), diffRow{omitted: "The rest is not shown"})
		}
	}
	return foldEqual(rows)
}

// align pairs indexes along a longest common subsequence, and the lines between its members in order. No partner is -1.
func align(a, b []string) (pairs [][2]int) {
	common := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) || j < len(b); {
		switch {
		case i < len(a) && j < len(b) && (a[i] == b[j] || common[i][j] == common[i+1][j+1]):
			pairs, i, j = append(pairs, [2]int{i, j}), i+1, j+1
		case j == len(b) || i < len(a) && common[i][j] == common[i+1][j]:
			pairs, i = append(pairs, [2]int{i, -1}), i+1
		default:
			pairs, j = append(pairs, [2]int{-1, j}), j+1
		}
	}
	return pairs
}

// foldEqual replaces each run of equal rows that is far from any difference.
func foldEqual(rows []diffRow) (shown []diffRow) {
	isFar := func(i int) bool {
		return i < len(rows) && !slices.ContainsFunc(rows[max(0, i-diffContext):min(len(rows), i+diffContext+1)], func(r diffRow) bool { return r.differs })
	}
	for i := 0; i < len(rows); {
		run := 0
		for isFar(i + run) {
			run++
		}
		if run > 1 {
			shown, i = append(shown, diffRow{omitted: fmt.Sprintf("%d lines match", run)}), i+run
		} else {
			shown, i = append(shown, rows[i]), i+1
		}
	}
	return shown
}

// around splits a line into what it shares with another at the start, what differs, and what it shares at the end.
func around(line, other string) (before, changed, after string) {
	a, b := []rune(line), []rune(other)
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for start+end < min(len(a), len(b)) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	if before = string(a[:start]); start > diffLineRunes {
		before = "…" + string(a[start-diffLineRunes/4:start])
	}
	return before, string(a[start : len(a)-end]), strings.TrimSuffix(string(a[len(a)-end:]), "\n")
}

// glyphs is a run of text, or of the signs that stand for what cannot be seen.
type glyphs struct {
	text    string
	isBlank bool
}

var blankSigns = map[rune]string{' ': "·", '\t': "→", '\n': "↵", '\r': "␍"}

func withBlanksShown(text string) (runs []glyphs) {
	for _, r := range text {
		sign, isBlank := blankSigns[r]
		if !isBlank {
			if sign, isBlank = string(r), !unicode.IsPrint(r); isBlank {
				sign = fmt.Sprintf("‹%U›", r)
			}
		}
		if len(runs) == 0 || runs[len(runs)-1].isBlank != isBlank {
			runs = append(runs, glyphs{isBlank: isBlank})
		}
		runs[len(runs)-1].text += sign
	}
	return runs
}
