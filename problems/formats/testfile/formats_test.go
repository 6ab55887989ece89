package testfile_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
)

// layouts write a list and an answer in each text format.
var layouts = []struct{ name, head, row, between, tail string }{
	{"csv", "nums,expected\n", "%s,%t", "\n", "\n"},
	{"tsv", "Tests\r\nNUMS\tOutput\r\n", "\"%s\"\t%t", "\r\n\r\n", ""},
	{"markdown", "|nums|expected|\n|-|-|\n", "| %s | %t |", "\n", ""},
	{"json", "[", `{"input":{"nums":%s},"expected":%t}`, ",", "]"},
	{"jsonl", "\ufeff", `{"nums":%s,"expected":%t}`, "\n", ""},
	{"text", "", "Example 1:\nInput: nums = %s\nOutput: %t\nExplanation: by play.", "\n\n", ""},
}

// randomFiles writes the same random tests in every format.
func randomFiles(t testing.TB, seed uint64, count int) ([]testfile.Row, map[string]string) {
	random := rand.New(rand.NewPCG(seed, 0))
	var rows []testfile.Row
	sheet := [][]any{{"nums", "expected"}}
	for range count {
		nums := make([]signatures.Value, 1+random.IntN(20))
		for i := range nums {
			nums[i] = random.Int64N(1e7)
		}
		answer := random.IntN(2) == 0
		rows = append(rows, testfile.Row{Input: signatures.Input{nums}, Expected: answer})
		sheet = append(sheet, []any{string(signatures.Encode(nums)), answer})
	}
	files := map[string]string{"xlsx": workbook(t, sheet)}
	for _, layout := range layouts {
		var lines []string
		for _, cells := range sheet[1:] {
			lines = append(lines, fmt.Sprintf(layout.row, cells...))
		}
		files[layout.name] = layout.head + strings.Join(lines, layout.between) + layout.tail
	}
	return rows, files
}

func TestEveryFormatGivesTheSameTests(t *testing.T) {
	for seed := range uint64(20) {
		want, files := randomFiles(t, seed, 1+int(seed))
		for name, file := range files {
			rows, err := testfile.Read(winner, []byte(file), "")
			for i, row := range rows {
				rows[i] = testfile.Row{Input: row.Input, Expected: row.Expected}
			}
			if err != nil || !reflect.DeepEqual(rows, want) {
				t.Fatalf("%s, seed %d: got %v, %v\nwant %v", name, seed, rows, err, want)
			}
		}
	}
}

func BenchmarkRead10000Rows(b *testing.B) {
	_, files := randomFiles(b, 1, 10_000)
	for _, name := range []string{"csv", "json", "jsonl", "text", "xlsx"} {
		b.Run(name, func(b *testing.B) {
			data := []byte(files[name])
			for b.Loop() {
				if rows, err := testfile.Read(winner, data, ""); len(rows) != 10_000 {
					b.Fatal(len(rows), err)
				}
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range append(goodFiles, badFiles...) {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, sig := range []signatures.Signature{winner, game, nim, words, signatures.TextSignature()} {
			rows, err := testfile.Read(sig, data, "")
			if (err == nil) == (len(rows) == 0) {
				t.Fatalf("got %d rows and the error %v", len(rows), err)
			}
			for _, row := range rows {
				if err := sig.Validate(row.Input); err != nil || row.Line < 1 {
					t.Fatalf("accepted %v on line %d: %v", row.Input, row.Line, err)
				}
			}
			bad, _ := errors.AsType[testfile.Errors](err)
			for _, e := range bad {
				if e.Line < 1 || !utf8.ValidString(e.Message) || strings.Contains(e.Message, "\x00") {
					t.Fatalf("line %d has the message %q", e.Line, e.Message)
				}
			}
		}
	})
}
