package languages

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gavel/judge/languages/kit"
	"gavel/judge/languages/python"
)

// lines joins the statements of a Python body.
func lines(statements ...string) string { return strings.Join(statements, "\n ") }

var ordinaryPython = snippet{"python", `
import asyncio, concurrent.futures, datetime, functools, getpass, locale, multiprocessing, os, pwd, resource, tempfile, threading, zoneinfo
@functools.cache
def cached(n): return n and cached(n - 1) + 1
def summed(n): return n and sum(summed(k) + 1 for k in [n - 1])
async def awaited(): return await asyncio.sleep(0, 1)`, lines(
	"assert os.environ['ONLINE_JUDGE']",
	"assert len(str(2 ** 20000)) == 6021 and int('9' * 5000) > 0",
	"assert datetime.datetime(2024, 7, 1, tzinfo=zoneinfo.ZoneInfo('Europe/Oslo')).tzname() == 'CEST'",
	"assert getpass.getuser() == pwd.getpwuid(os.getuid()).pw_name and locale.setlocale(locale.LC_ALL, '')",
	"with multiprocessing.Lock(), tempfile.TemporaryFile() as file: file.write(b'a')",
	"with multiprocessing.Pool(2) as pool: assert pool.map(cached, [1, 2]) == [1, 2]",
	"with concurrent.futures.ProcessPoolExecutor(2) as pool: assert pool.submit(cached, 3).result() == 3",
	"assert asyncio.run(awaited()) == 1",
	"resource.setrlimit(resource.RLIMIT_STACK, (1 << 29, resource.RLIM_INFINITY))",
	"assert cached(120000) == 120000 and summed(20000) == 20000",
	"cached.cache_clear()",
	"thread = threading.Thread(target=lambda: print(cached(20000) and 'ok'))",
	"thread.start(); thread.join()",
)}

func TestOrdinaryProgramsWork(t *testing.T) {
	t.Parallel()
	const marked = "\n#ifndef ONLINE_JUDGE\nfreopen(\"out.txt\", \"w\", stdout);\n#endif\n"
	for name, s := range map[string]snippet{
		"C": {"c", "#include <fcntl.h>\n#include <pthread.h>\n#include <semaphore.h>\n#include <time.h>\nvoid* idle(void* a) { return a; }", marked + `
			pthread_t thread; assert(!pthread_create(&thread, 0, idle, 0) && !pthread_join(thread, 0));
			assert(tmpfile() && sem_open("/a", O_CREAT, 0600, 1) != SEM_FAILED && (char)200 < 0);
			setenv("TZ", "Europe/Oslo", 1); time_t epoch = 0; assert(localtime(&epoch)->tm_hour == 1);
			puts("ok");`},
		"old C": {"c", "twice(x) { return 2 * x; }", `long* p = &n; int address = p; assert(twice(n) == 4 && toupper('a') == 'A'); puts("ok");`},
		"C++": {"cpp", "#include <filesystem>\n#include <future>", marked + `
			assert(async([] { return 1; }).get() && filesystem::exists(filesystem::temp_directory_path()) && (char)200 < 0);
			cout.imbue(locale("")); random_device()(); cout << "ok\n";`},
		"Java": {"java", "import java.awt.Point; import java.nio.file.*; import java.time.*;", `
			if (System.getProperty("ONLINE_JUDGE") == null) throw new Error();
			ZoneId.of("Europe/Oslo"); ZoneId.systemDefault(); Files.createTempFile("a", "b"); UUID.randomUUID(); new Point(1, n);
			javax.crypto.Cipher.getInstance("AES"); java.util.logging.Logger.getGlobal().fine("quiet");
			if (!String.format(Locale.GERMANY, "%.1f", 0.5).equals("0,5")) throw new Error();
			System.out.println(List.of("ok").parallelStream().findAny().get());`},
		"Go": {"go", `import ("crypto/sha256"; "encoding/json"; "fmt"; "os"; "time")`, `
			_, zone := time.LoadLocation("Europe/Oslo"); _, file := os.CreateTemp("", "a"); _, text := json.Marshal(sha256.Sum256(nil))
			if zone == nil && file == nil && text == nil && os.Getenv("ONLINE_JUDGE") != "" { fmt.Println("ok") }`},
		"JavaScript": {"javascript", `const os = require("os");`, `
			const hour = new Date(0).toLocaleString("de-DE", { timeZone: "Europe/Oslo", hour: "2-digit" });
			if (hour === "01 Uhr" && os.userInfo().username && process.env.ONLINE_JUDGE) console.log("ok");`},
		"Rust": {"rust", "", `
			std::fs::write(std::env::temp_dir().join("a"), "a").unwrap(); std::thread::spawn(|| 1).join().unwrap();
			if cfg!(ONLINE_JUDGE) && option_env!("ONLINE_JUDGE").is_some() { println!("ok"); }`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s.try(t, installed(t, s.language), usualLimits, prints(Returned, "ok\n"))
		})
	}
}

// Interpreters differ, so each of the machine's that is new enough is tried.
func TestOrdinaryProgramsWorkOnEveryPython(t *testing.T) {
	tried := map[string]bool{}
	for _, path := range kit.Candidates("python3", "~/.pyenv/versions/3*/bin/python3") {
		t.Setenv("PATH", filepath.Dir(path)+":"+os.Getenv("PATH"))
		toolchain, err := python.Language.Find(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if tried[toolchain.Version()] {
			continue
		}
		tried[toolchain.Version()] = true
		t.Run(toolchain.Version(), func(t *testing.T) {
			in, err := Install(t.Context(), boxes, python.Language, toolchain, t.TempDir())
			if err != nil {
				t.Fatal(err)
			}
			ordinaryPython.try(t, in, usualLimits, prints(Returned, "ok\n"))
			sources := oneFile("import functools, sys\nsys.setrecursionlimit(99999)\n" +
				"f = functools.cache(lambda n: n and f(n - 1) + 1)\nprint(f(20000), len(str(2 ** 20000)))")
			sources.Plain = true
			plain, err := in.CompileStdio(t.Context(), sources)
			if err != nil {
				t.Fatal(err)
			}
			defer plain.Close()
			if outcome := ran(t, plain, Run{}); string(outcome.Stdout) != "20000 6021\n" {
				t.Errorf("a plain program: %.1000s", outcome.Explained())
			}
		})
	}
	if len(tried) == 0 {
		t.Error("no Python was found")
	}
}

func TestJavaStartsFromAnyMain(t *testing.T) {
	t.Parallel()
	sources := []string{
		"class A { void main() { System.out.print(1); } }",
		"class Main { void main() {} } class B { public static void main(String[] a) { System.out.print(1); } }",
	}
	if installed(t, "java").toolchain.Version() >= "Java 25" {
		sources = append(sources, "void main() { IO.print(List.of(0).size()); }")
	}
	for _, source := range sources {
		if outcome := ran(t, compiled(t, "java", oneFile(source)), Run{}); string(outcome.Stdout) != "1" {
			t.Errorf("%s printed %q\n%s", source, outcome.Stdout, outcome.Explained())
		}
	}
}
