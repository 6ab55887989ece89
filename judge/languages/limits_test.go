package languages

import (
	"strings"
	"testing"
	"time"

	"gavel/problems"
)

func TestSmallObjectsRunOutOfMemoryNotTime(t *testing.T) {
	t.Parallel()
	for _, s := range []snippet{
		{"java", "", `var all = new HashSet<String>(); for (int i = 0; i < 20000000; i++) all.add(i + "," + i);`},
		{"javascript", "", `const all = new Map(); for (let i = 0; i < 1e7; i++) all.set(i + "," + i, [i]);`},
		{"go", "type node struct { next *node; value *int }", "var all *node; for i := 0; i < 5e7; i++ { all = &node{all, new(int)} }; println(all)"},
	} {
		t.Run(s.language, func(t *testing.T) {
			t.Parallel()
			s.try(t, installed(t, s.language), problems.Limits{TimeMS: 500, MemoryMB: 64}, prints(OutOfMemory, ""))
		})
	}
}

func TestASlowProgramThatHoldsMemoryRunsOutOfTime(t *testing.T) {
	t.Parallel()
	s := snippet{"javascript", "", "const all = new Uint8Array(90 << 20).fill(1); for (const end = Date.now() + 60000; Date.now() < end; ) all[0]++;"}
	s.try(t, installed(t, s.language), problems.Limits{TimeMS: 300, MemoryMB: 128}, prints(OutOfTime, ""))
}

func TestPrintsOutliveALimit(t *testing.T) {
	t.Parallel()
	const (
		spin = "for (long end = time(0) + 60; time(0) < end;) {}"
		fill = "for (int i = 0; i < 600; i++) { char* volatile block = (char*)malloc(1 << 20); memset(block, 1, 1 << 20); }"
		inC  = `printf("n=%d", n);`
		// Out of step with stdio, cout has a buffer of its own.
		inCPP = `ios::sync_with_stdio(false); cout << "n=" << n;`
		inPy  = "print(f'n={n}', end='')"
	)
	for name, c := range map[string]struct {
		snippet
		want Ending
	}{
		"C spins":      {snippet{"c", "#include <time.h>", inC + spin}, OutOfTime},
		"C sleeps":     {snippet{"c", "#include <unistd.h>", inC + "sleep(60);"}, OutOfTime},
		"C fills":      {snippet{"c", "", inC + fill}, OutOfMemory},
		"C crashes":    {snippet{"c", "", inC + "abort();"}, Crashed},
		"C++ spins":    {snippet{"cpp", "", inCPP + spin}, OutOfTime},
		"C++ fills":    {snippet{"cpp", "", inCPP + fill}, OutOfMemory},
		"Python spins": {snippet{"python", "", lines(inPy, "for _ in range(10 ** 9): pass")}, OutOfTime},
		"Python fills": {snippet{"python", "", lines(inPy, "[b'a' * (n << 20) for _ in range(300)]")}, OutOfMemory},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			limits := problems.Limits{TimeMS: 5000, MemoryMB: 32}
			if c.want == OutOfTime {
				limits.TimeMS = 100
			}
			c.try(t, installed(t, c.language), limits, prints(c.want, "n=2"))
		})
	}
}

func TestAValidatorHearsOnlyWhatWasFlushed(t *testing.T) {
	t.Parallel()
	validator := compiled(t, "c", oneFile("#include <stdio.h>\nint main() { return getchar() == EOF ? 43 : 42; }"))
	for _, ending := range []string{"abort()", "sleep(60)"} {
		solution := compiled(t, "c", oneFile("#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() { puts(\"1\"); "+ending+"; }"))
		brief := TestLimits(usualLimits)
		brief.Wall = 100 * time.Millisecond
		d, err := Interact(t.Context(), Side{solution, Run{Limits: brief}}, Side{validator, Run{Limits: TestLimits(usualLimits)}}, nil)
		if err != nil || d.Validator.ExitCode != 43 {
			t.Errorf("after %s the validator exited with %d: %v", ending, d.Validator.ExitCode, err)
		}
	}
}

func TestACrashIsExplainedAfterManyPrints(t *testing.T) {
	t.Parallel()
	s := snippet{"c", "", `for (int i = 0; i < 9000; i++) fprintf(stderr, "step %d\n", i); assert(n == 3);`}
	s.try(t, installed(t, "c"), usualLimits, func(t *testing.T, got seen) {
		if !strings.HasPrefix(got.stderr, "step 0\n") || !strings.Contains(got.stderr, "step 8999\nFailed assertion") || len(got.stderr) > keptBytes {
			t.Errorf("%d bytes, ending in\n%s", len(got.stderr), got.stderr[max(len(got.stderr)-300, 0):])
		}
	})
}
