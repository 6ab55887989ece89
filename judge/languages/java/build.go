package java

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gavel/judge/languages/kit"
	"gavel/problems/signatures"
)

const (
	youngMB    = 32
	defineMark = "-D" + kit.JudgeMark + "=true"
)

// The JVM's own warnings would pass for the program's prints.
var commonFlags = []string{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable", "-Xshare:auto", "-Dfile.encoding=UTF-8"}

// The compiler is over before the optimising JIT could pay for itself.
var compilerFlags = []string{"-XX:TieredStopAtLevel=1", "-Xms128m", "-Xmn96m", "-Xmx768m", "-Xss64m"}

// heapFlags leave the old generation the whole of the problem's limit, so that one array may fill it.
// The heap starts at full size: untouched pages cost nothing, and each growth would cost a full collection.
func heapFlags(memoryMB int) []string {
	heap := youngMB + memoryMB
	return []string{
		fmt.Sprintf("-Xmn%dm", youngMB), fmt.Sprintf("-Xms%dm", heap), fmt.Sprintf("-Xmx%dm", heap),
		"-XX:-OmitStackTraceInFastThrow",
		"-XX:StackReservedPages=0", // or an overflow has every frame examined, which takes 250 MB
	}
}

// java starts a JVM on the classes that Prepare left in cache.
func (t toolchain) java(cache string, flags []string, args ...string) []string {
	return slices.Concat([]string{t.tool("java"), "-cp", cache + "/classes"}, commonFlags, flags, args)
}

// compiler starts the JVM that compiles, given a class and its arguments.
func (t toolchain) compiler(args ...string) []string {
	return t.java(kit.CacheDir, append([]string{useArchive}, compilerFlags...), args...)
}

func (t toolchain) Rehearsal() []string {
	return t.compiler("gavel.Standby", kit.CacheDir+"/source.txt", kit.CacheDir+"/signature.json", "/dev/null")
}

func (t toolchain) Build(ctx context.Context, w *kit.Workshop, request kit.Request) (kit.Launch, error) {
	if err := putRequest(w, request); err != nil {
		return kit.Launch{}, err
	}
	output, err := w.RunRehearsed(ctx, t.compiler(), compilerArgs("gavel.Compiler"))
	if err != nil {
		return kit.Launch{}, err
	}
	mode := strings.TrimSpace(string(output))
	flags := append(heapFlags(request.Limits.MemoryMB), useArchive, defineMark, "--add-opens=java.base/java.io=ALL-UNNAMED")
	return kit.Launch{
		Args:     t.java(kit.CacheDir, flags, "gavel.Driver", "/box/program", "/box/signature.json", mode, kit.CacheDir),
		Resident: mode == "resident", Waits: mode == "resident",
	}, w.Keep("program")
}

func compilerArgs(class string) []string {
	return []string{class, "/box/source.txt", "/box/signature.json", "/tmp/program"}
}

func putRequest(w *kit.Workshop, request kit.Request) error {
	signature := request.Signature
	names := kit.Names(signature)
	for i, name := range names {
		names[i] = identifier(name)
	}
	params := []signatures.Type{}
	for _, param := range signature.Params {
		params = append(params, param.Type)
	}
	description, err := json.Marshal([]any{
		names, params, signature.Returns, kit.MissingFunction(signature, shape(signature)).Error(), shape(signature),
	})
	return errors.Join(err, w.Put("signature.json", description), w.Put("source.txt", withoutPackage(request.Source)))
}

var packageLine = regexp.MustCompile(`\A(?:\s|//[^\n]*\n|/\*(?:[^*]|\*+[^*/])*\*+/)*(package\s[^;]*;)`)

// withoutPackage drops the declaration that an IDE wrote, and keeps the numbers of the lines.
func withoutPackage(source []byte) []byte {
	match := packageLine.FindSubmatchIndex(source)
	if match == nil {
		return source
	}
	lines := bytes.Count(source[match[2]:match[3]], []byte("\n"))
	return slices.Concat(source[:match[2]], bytes.Repeat([]byte("\n"), lines), source[match[3]:])
}
