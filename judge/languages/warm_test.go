package languages

import (
	"strings"
	"testing"

	"gavel/judge/languages/kit"
	"gavel/problems"
	"gavel/problems/signatures"
)

// warmed returns an installation of its own, whose runtimes have been started ahead.
func warmed(t *testing.T, id string) *Installation {
	t.Helper()
	shared := installed(t, id)
	i := &Installation{Language: shared.Language, toolchain: shared.toolchain, sandbox: shared.sandbox, cache: shared.cache}
	if err := i.proveDriver(t.Context()); err != nil {
		t.Fatal(err)
	}
	i.Warm(t.Context())
	if len(i.warm.drivers) != warmDrivers {
		t.Fatalf("%d drivers are warm", len(i.warm.drivers))
	}
	return i
}

func compileLikeTheProof(t *testing.T, i *Installation, source string) (*Program, error) {
	t.Helper()
	return i.Compile(t.Context(), kit.Request{Signature: kit.ProofSignature, Files: problems.OneSource(source), Limits: proofLimits})
}

func checkSum(t *testing.T, p *Program) {
	t.Helper()
	if call, err := p.Call(t.Context(), signatures.Input{[]signatures.Value{int64(3), int64(4)}}); err != nil || string(call.Value) != "7" {
		t.Errorf("%+v, %v", call, err)
	}
}

func TestWarmRuntimesServeOneProgramEach(t *testing.T) {
	for _, id := range []string{"python", "javascript", "java"} {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			i := warmed(t, id)
			first, second := i.warm.drivers[0], i.warm.drivers[1]
			program, err := compileLikeTheProof(t, i, i.Proof)
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			twin, err := program.Twin(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			defer twin.Close()
			if program != first || twin != second || len(i.warm.drivers) != 0 || i.warm.compiler != nil {
				t.Error("the warm runtimes were not taken")
			}
			checkSum(t, program)
			checkSum(t, twin)
		})
	}
}

func TestAWarmCompilerRejectsAsAColdOneDoes(t *testing.T) {
	t.Parallel()
	i := warmed(t, "java")
	source := strings.Replace(i.Proof, "sum()", "sümme()", 1)
	_, warm := compileLikeTheProof(t, i, source)
	_, cold := compileLikeTheProof(t, i, source)
	if message, rejected := Rejected(warm); !rejected || cold == nil || string(message) != cold.Error() {
		t.Errorf("warm: %v\ncold: %v", warm, cold)
	}
}

func TestWarmRuntimesThatDiedAreNotBlamedOnTheSource(t *testing.T) {
	t.Parallel()
	i := warmed(t, "java")
	i.warm.drivers[0].driver.process.Kill()
	_ = i.warm.compiler.Box.Close()
	i.warm.compiler = nil
	i.warmCompiler(t.Context(), []string{"/bin/sh", "-c", "kill -9 $$"})
	program, err := compileLikeTheProof(t, i, i.Proof)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	checkSum(t, program)
}

func TestADriverWarmedForAnotherMemoryLimitIsNotUsed(t *testing.T) {
	t.Parallel()
	i := warmed(t, "python")
	source := "def addUp(nums): return len(b'x' * (200 << 20)) and sum(nums)"
	program, err := i.Compile(t.Context(), kit.Request{Signature: kit.ProofSignature, Files: problems.OneSource(source), Limits: usualLimits})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	checkSum(t, program)
}
