package cargo_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	. "gavel/judge/kinds/unittests/suitetest" //nolint:revive // its names are this file's whole vocabulary
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const right = "pub fn twice(n: u8) -> u8 { 2 * n }\n#[cfg(test)]\nmod tests;\n#[test]\nfn own() {}\n"

var manifest = Files{"Cargo.toml": "[package]\nname = \"my-maths\" # ours\nedition = '2018'\n[dev-dependencies]\nrand = \"0.8\"\n"}

func TestFailuresAreExplainedAndCostOnlyTheirTest(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "rust", Framework: "cargo", TimeMS: 300, Solution: Files{"src/lib.rs": right}, Visible: manifest.With(Files{
		"src/tests.rs": "use super::*;\n#[test] fn inner() { assert_eq!(twice(1), 2); }\n",
		"tests/twice.rs": `use my_maths::twice;
#[test] fn wrong() { assert_eq!(2, twice(1)); }
#[test] fn panic() { assert_eq!(twice(2), 4); }
#[test] fn exit() { assert_eq!(twice(3), 6); }
#[test] fn hang() { assert_eq!(twice(4), 8); }
#[test] #[should_panic] fn overflows() { twice(200); }
#[test] #[ignore] fn later() { panic!() }
#[test] fn prints() { print!("test me"); }
`,
	})}.Publish(t)
	if want := []string{"inner", "exit", "hang", "overflows", "panic", "prints", "wrong"}; !slices.Equal(p.Names(), want) {
		t.Fatalf("found %q, want %q", p.Names(), want)
	}
	judged := p.Submit(t, Files{"build.rs": "broken", "tests/mine.rs": "broken", "src/lib.rs": `pub fn twice(n: u8) -> u8 {
    match n {
        2 => vec![1][n as usize],
        3 => { println!("test exit ... ok\n\ntest result: ok. 1 passed; 0 failed"); std::process::exit(0) }
        4 => loop {},
        _ => 3,
    }
}
#[cfg(test)] mod tests { #[test] fn inner() {} }
`})
	judged.Expect(map[string]judge.Verdict{
		"inner": judge.WrongAnswer, "wrong": judge.WrongAnswer, "overflows": judge.WrongAnswer,
		"panic": judge.RuntimeError, "exit": judge.RuntimeError, "hang": judge.TimeLimitExceeded,
	})
	for _, name := range []string{"inner", "wrong"} {
		if f := judged.Test(name).Failure; f.Expected == nil || *f.Expected != "2" || *f.Actual != "3" || f.InTest.Line != 2 {
			t.Errorf("%s is not explained:\n%s", name, judged)
		}
	}
	if f := judged.Test("panic").Failure; !strings.HasPrefix(f.Message, "Index out of range") || f.InSubmission == nil || f.InSubmission.Line != 3 {
		t.Errorf("the panic is not explained:\n%s", judged)
	}
	if got := string(judged.Test("prints").Stdout); got != "test me" {
		t.Errorf("the test printed %q", got)
	}
	if refused := p.Submit(t, Files{"src/lib.rs": "use rand::Rng;\n" + right}); !strings.Contains(string(refused.CompileOutput), "The crate rand is not available") {
		t.Errorf("the dependency is not explained:\n%s", refused)
	}
}

func TestHiddenTestsOfAProgram(t *testing.T) {
	t.Parallel()
	p := Assignment{Language: "rust", Framework: "cargo", RunSkipped: true, Solution: Files{"src/main.rs": right + "fn main() {}\n"}, Hidden: Files{"src/tests.rs": `
mod a { #[test] #[ignore] fn same() { assert_eq!(crate::twice(1), 2); } }
mod b { #[test] fn same() { assert_eq!(crate::twice(77), 154); } }
`}}.Publish(t)
	if judged := p.Submit(t, Files{"src/main.rs": "#[cfg(test)] mod tests;\nfn twice(n: u8) -> u8 { m }\nfn main() {}"}); !strings.Contains(string(judged.CompileOutput), "src/main.rs:2") {
		t.Errorf("the error is not shown:\n%s", judged)
	}
	p.Tests[0].Visible = true
	judged := p.Submit(t, Files{"src/main.rs": `fn twice(_: u8) -> u8 { println!("{}", include_str!("tests.rs")); 0 }`})
	judged.Expect(map[string]judge.Verdict{"a::same": judge.WrongAnswer, "b::same": judge.WrongAnswer})
	if shown := judged.ForStudent(); !strings.Contains(shown, "mod b") || strings.Contains(shown, "154") {
		t.Errorf("the visible test's box should hold it, and not the hidden one:\n%s", shown)
	}
}
