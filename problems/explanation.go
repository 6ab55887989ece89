package problems

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"

	"gavel/problems/signatures"
)

// Explanation shows why an input has its answer: plain text, with an optional
// table and an optional bar chart.
type Explanation struct {
	Summary string     `json:"summary"`
	Columns []string   `json:"columns,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
	Bars    []Bar      `json:"bars,omitempty"`
}

// Bar is one bar of a chart. Highlighted bars count towards the answer.
type Bar struct {
	Label     string  `json:"label"`
	Value     float64 `json:"value"`
	Highlight bool    `json:"highlight,omitempty"`
}

const textBarWidth = 30

// Text lays the explanation out for a terminal, without a final newline.
func (e Explanation) Text() string {
	parts := []string{e.Summary}
	if len(e.Rows) > 0 {
		parts = append(parts, align(append([][]string{e.Columns}, e.Rows...)))
	}
	if len(e.Bars) > 0 {
		parts = append(parts, align(barRows(e.Bars)))
	}
	return strings.Join(parts, "\n\n")
}

func barRows(bars []Bar) [][]string {
	tallest := math.SmallestNonzeroFloat64
	for _, bar := range bars {
		tallest = max(tallest, bar.Value)
	}
	rows := make([][]string, len(bars))
	for i, bar := range bars {
		block := "░"
		if bar.Highlight {
			block = "█"
		}
		width := int(math.Round(bar.Value / tallest * textBarWidth))
		rows[i] = []string{bar.Label, signatures.Format(bar.Value), strings.Repeat(block, max(width, 0))}
	}
	return rows
}

func align(rows [][]string) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	_ = table.Flush() // a strings.Builder cannot fail
	return strings.TrimRight(out.String(), "\n")
}
