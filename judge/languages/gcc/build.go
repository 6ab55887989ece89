package gcc

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gavel/judge/languages/kit"
)

// driverHead follows the solution. Macros such as "#define int long long" must not reach the driver.
const driverHead = "\n\n#line 1 \"" + driverName + "\"\n#undef int\n#undef long\n#undef double\n#undef char\n"

const (
	driverName     = "driver"
	defineMark     = "-D" + kit.JudgeMark
	wrapAllocators = "--wrap=malloc,--wrap=calloc,--wrap=realloc"
)

func (t toolchain) Build(ctx context.Context, w *kit.Workshop, request kit.Request) (kit.Launch, error) {
	signature, code := request.Signature, codeOf(request.Source)
	name, found := functionName(signature, code)
	// The compiler quotes lines from the solution's own file.
	solution := "solution" + t.Extension
	alone := fmt.Appendf(nil, "%s#line 1 \"/box/%s\"\n%s", t.nodesFor(code), solution, request.Source)
	err := errors.Join(w.Put(solution, request.Source),
		w.Put("main"+t.Extension, fmt.Append(alone, driverHead, t.Call(signature, name))))
	if err != nil {
		return kit.Launch{}, err
	}

	var compile []string
	err = t.withLibrary([][]byte{request.Source}, func(flags []string) error {
		compile = slices.Concat(t.compile(flags...), t.preluding(), []string{"-fmax-errors=5", defineMark})
		if t.FunctionFlags != nil {
			compile = append(compile, t.FunctionFlags(t.major)...)
		}
		return runAll(ctx, w, append(compile, "-c", "/box/main"+t.Extension))
	})
	if rejection, ok := errors.AsType[*kit.Rejection](err); ok && blamesDriver.Match(rejection.Message) {
		// An unclosed brace also shows as an error in the driver, so try the solution without it.
		if err = w.Put("alone"+t.Extension, alone); err == nil {
			err = runAll(ctx, w, append(compile, "-fsyntax-only", "/box/alone"+t.Extension))
		}
		if err == nil && !found {
			err = kit.MissingFunction(signature, t.Shape(signature))
		} else if err == nil {
			err = mismatch(name, t.Shape(signature), rejection.Message)
		}
	}
	if err == nil {
		// Wrapping main lets a solution keep its own.
		err = runAll(ctx, w, t.link("-no-pie", "-o", "program", "main.o", kit.CacheDir+library,
			"-Wl,--wrap=main,"+wrapAllocators))
	}
	if rejection, ok := errors.AsType[*kit.Rejection](err); ok {
		rejection.Message = tidyDiagnostics(rejection.Message)
	}
	if err != nil {
		return kit.Launch{}, err
	}
	return kit.Launch{
		Args: []string{"/box/program"}, Env: []string{fmt.Sprint("GAVEL_STACK_MB=", stackMB(request.Limits.MemoryMB))},
		Resident: true, Forks: true, Buffers: true, Polish: explainCrash,
	}, w.Keep("program")
}

// stackMB keeps the stack below a usual memory limit, so that endless recursion is reported as that.
func stackMB(memoryMB int) int { return min(max(memoryMB/2, 72), 192) }
