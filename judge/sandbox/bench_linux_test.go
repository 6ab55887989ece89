package sandbox

import (
	"os/exec"
	"slices"
	"testing"
	"time"
)

// BenchmarkRun interleaves bare and sandboxed runs of a trivial program, and reports their medians.
func BenchmarkRun(b *testing.B) {
	box := guardBox(b, openSandbox(b), Spec{})
	runs := map[string]func(){
		"bare-µs":  func() { check(exec.Command("/bin/true").Run()) },
		"boxed-µs": func() { must(box.Run(b.Context(), Command{Args: []string{"/bin/true"}}, limits)) },
	}
	for _, idle := range []time.Duration{0, 60 * time.Millisecond} {
		b.Run("idle="+idle.String(), func(b *testing.B) {
			times := map[string][]time.Duration{}
			for b.Loop() {
				for unit, run := range runs {
					time.Sleep(idle)
					began := time.Now()
					run()
					times[unit] = append(times[unit], time.Since(began))
				}
			}
			for unit, all := range times {
				slices.Sort(all)
				b.ReportMetric(float64(all[len(all)/2].Microseconds()), unit)
			}
		})
	}
}
