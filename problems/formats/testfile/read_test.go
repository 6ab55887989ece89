package testfile_test

import (
	"testing"

	"gavel/problems/formats/testfile"
	"gavel/problems/signatures"
)

type example struct {
	name       string
	sig        signatures.Signature
	file, want string
}

var goodFiles = []example{
	{"quoted csv", winner, "nums,expected\n\"[1,5,2]\",false\n[1],\n", "2:[1,5,2]=false 3:[1]"},
	{"unquoted list", winner, "nums,expected\n[1, 5, 2],no\n", "2:[1,5,2]=false"},
	{"one column", winner, "Nums\n1,5,2\n7\n", "2:[1,5,2] 3:[7]"},
	{"decimal comma", game, "n;k;maxPts;expected\n6;1;10;0,6\n", "2:6,1,10=0.6"},
	{"title, order and case", game, "Results\n\nAnswer\tMax Pts\tK\tN (int)\tNotes\n60%\t10\t1\t6\teasy\n", "4:6,1,10=0.6"},
	{"input column", game, "input,output,visible\n\"n=6, k=1, maxPts=10\",.6,yes\n", "2:6,1,10=0.6+"},
	{"input column alone", game, "input\nn = 6, k = 1, maxPts = 10\n", "2:6,1,10"},
	{"hidden column", nim, "n,hidden\n4,yes\n5,no\n6,\n", "2:4- 3:5+ 4:6"},
	{"row numbers", nim, ",n\n0,4\n1,5\n", "2:4 3:5"},
	{"joined files", nim, "n,expected\n4,0\n# more\nn,expected\n5,1\n", "2:4=false 5:5=true"},
	{"markdown table", winner, "| nums | expected |\n|---|:-:|\n| `[1,5,2]` | false |\n", "3:[1,5,2]=false"},
	{"parameter named as a remark", words, "name,result\nAda,3\n", `2:"Ada"=3`},
	{"string that looks like a comment", words, "name,result\n# a,3\n//,2\n", `2:"# a"=3 3:"//"=2`},
	{"string that looks like the header", words, "name\nname\n", `2:"name"`},
	{"label inside a cell", nim, "n,note\n4,Input: small\n", "2:4"},
	{"label as a title", nim, "Input: week 3\nn,expected\n4,no\n", "3:4=false"},

	{"json array", winner, "[\n {\"nums\": [1]},\n {\"nums\": [2],\n  \"expected\": true},\n \"nums = [3]\"\n]", "2:[1] 3:[2]=true 5:[3]"},
	{"api list", nim, `{"items":[{"id":"a","input":{"n":4},"expected":false,"visible":true}],"next":null}`, "1:4=false+"},
	{"wrapped", nim, "{\"problem\": \"nim\",\n\"tests\": [\n{\"input\": \"n = 4\", \"expected\": \"no\"}]}", "3:4=false"},
	{"json lines", nim, "Week 3\n{\"N\":4,\"expected\":null}\n\n{\"n\":5}\n\"n = 6\"\n", "2:4 4:5 5:6"},
	{"json from a table", winner, `[{"nums":"[1,2]","expected":"TRUE"},{"nums":"3","expected":""}]`, "1:[1,2]=true 1:[3]"},
	{"fenced csv", nim, "```csv\nn\n4\n```\n", "3:4"},
	{"examples in one paragraph", nim, "Example 1: Input: n = 4 Output: false Example 2: Input: n = 5", "1:4=false 1:5"},
	{"fenced json", nim, "```json\n[{\"n\":4}]\n```\n", "2:4"},
	{"json strings by position", game, `["6, 1, 10"]`, "1:6,1,10"},

	{"test per line", winner, "My tests\nnums = [1,5,2]\n\n// tie\nnums = [1,1] -> true\n", "2:[1,5,2] 5:[1,1]=true"},
	{"parameter per line", game, "n = 6\nk = 1\nmaxPts = 10\nmaxPts = 2\n\nn = 3,\nk = 1\nexpected = 1\n", "1:6,1,10 4:3,1,2=1"},
	{"examples", game, "Given n, k, and maxPts, return a chance.\n\nExample 1:\n\nInput: n = 6, k = 1, maxPts = 10\nOutput: 0.60000\n" +
		"Explanation: One card -> stop.\nWith k = 1 the result: 6 of 10.\nExample 2:\nInput: n = 2, k = 2, maxPts = 2\nOutput: 0.75\n\n" +
		"Constraints:\n0 <= k <= n <= 10^4\n", "5:6,1,10=0.6 10:2,2,2=0.75"},
	{"examples on one line", winner, "Input: nums = [1] Output: true Explanation: alone. Input: nums = [1,5,2], Output: false", "1:[1]=true 1:[1,5,2]=false"},
	{"markdown examples", winner, "### Example 1\n> **Input:** nums = \\[1,5,2\\]\n> **Output**: `false`\n", "2:[1,5,2]=false"},
	{"labels alone", game, "Input:\nn = 6\nk = 1\nmaxPts = 10\n\nOutput:\n\n0.6\n", "1:6,1,10=0.6"},
	{"a run's result", winner, "Input\nnums =\n[1,5,2]\nOutput\ntrue\nExpected\nfalse\n", "1:[1,5,2]=false"},
	{"wrapped list", winner, "nums = [\n 1,\n 5\n]\nnums = [2]", "1:[1,5] 5:[2]"},
	{"test box", game, "6\n1\n10\n2\n2\n2\n", "1:6,1,10 4:2,2,2"},
	{"test box with lists", winner, "[1,5,2]\n[1]\n", "1:[1,5,2] 2:[1]"},
	{"values by position", game, "6, 1, 10\n2 2 2\n", "1:6,1,10 2:2,2,2"},
	{"labels inside a string", words, `Input: name = "**a** Output: [" Output: 3`, `1:"**a** Output: ["=3`},
	{"bare strings", words, "\"two words\"\nmore words\n", `1:"two words" 2:"more words"`},
	{"title above named strings", words, "Some words\nname = \"a\"\n", `2:"a"`},
}

func TestReadsGoodFiles(t *testing.T) {
	sheets := []example{
		{"xlsx", winner, workbook(t, [][]any{{"Read me"}}, [][]any{{"Week 3"}, {}, {"nums", "expected"}, {"[1,5,2]", false}, {7, true}}), "4:[1,5,2]=false 5:[7]=true"},
		{"two sheets", nim, workbook(t, [][]any{{"n"}, {4}}, [][]any{{"N"}, {5}}), "Sheet12:4 Sheet22:5"},
	}
	for _, c := range append(sheets, goodFiles...) {
		t.Run(c.name, func(t *testing.T) {
			rows, err := testfile.Read(c.sig, []byte(c.file), "")
			if got := describe(c.sig, rows); err != nil || got != c.want {
				t.Errorf("got %s, %v\nwant %s", got, err, c.want)
			}
		})
	}
}

func TestExpectedMayBeAFraction(t *testing.T) {
	for _, file := range []string{"n,k,maxPts,expected\n6,1,10,3/5", `{"input":"6,1,10","expected":"3/5"}`, "Input: 6,1,10 Output: 3/5"} {
		rows, err := testfile.Read(game, []byte(file), "")
		if err != nil || rows[0].Expected != 0.6 {
			t.Errorf("%s: got %v, %v", file, rows, err)
		}
	}
}
