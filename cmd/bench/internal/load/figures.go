package load

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// table is printed whole, so that its columns line up.
type table []string

func newTable(columns ...string) *table { return &table{strings.Join(columns, "\t")} }

// add takes a row whose cells are parted by tabs.
func (t *table) add(format string, values ...any) { *t = append(*t, fmt.Sprintf(format, values...)) }

func (t *table) print() error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	if _, err := fmt.Fprintln(out, strings.Join(*t, "\n")); err != nil {
		return err
	}
	return out.Flush()
}

func outcome(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

// percentile is by nearest rank, and zero for no values.
func percentile[T cmp.Ordered](values []T, percent int) (value T) {
	if len(values) == 0 {
		return value
	}
	return slices.Sorted(slices.Values(values))[(len(values)*percent+99)/100-1]
}

func median[T cmp.Ordered](values []T) T { return percentile(values, 50) }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }
