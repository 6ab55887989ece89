package judge_test

import (
	"strings"
	"sync"

	"gavel/judge"
	"gavel/judge/judgetest"
)

// trialProblems carry every type to a program and back. The cases called types solve them all.
var trialProblems = sync.OnceValue(func() map[string]judge.Task {
	long := "[" + strings.Repeat("-9223372036854775808,9223372036854775807,", 50_000) + "0]"
	const awkward = `"\"q\" \\ / \n\t\u0001 <é> 世界 😀 \u2028"`
	return map[string]judge.Task{
		"echo-grid":   echo("echoGrid", "int[][]", `[]`, `[[]]`, `[[1,-2147483648],[],[2147483647]]`),
		"echo-longs":  echo("echoLongs", "long[]", `[]`, `[9007199254740993]`, long),
		"echo-floats": echo("echoFloats", "float[]", `[0.1,-2,1e300,5e-324,0.30000000000000004]`),
		"echo-words":  echo("echoWords", "string[][]", `[[""],[],["a,b]",`+awkward+`]]`),
		"echo-lists":  echo("echoLists", "list_node[]", `[]`, `[[],[1],[3,2,1]]`),
		"echo-tree":   echo("echoTree", "tree_node", `[]`, `[1]`, `[1,null,2,3,null,null,4]`),
		// weigh returns count + big + floor(ratio) + (1 if flag) + len(text) + the list's second value +
		// the value of the root's right child + the number of true flags. Its last name is a keyword to many.
		"weigh": judgetest.FunctionTask("weigh", "long",
			"count int, big long, ratio float, flag bool, text string, head list_node, root tree_node, for bool[]",
			`[1,5000000000,20.5,true,"abc",[7,300],[9,8,4000],[true,false,true]]`, `5000004327`),
		// half returns n / 2.
		"half": judgetest.FunctionTask("half", "float", "n int", `[1]`, `0.5`),
	}
})

// echo asks for its argument back.
func echo(name, typeName string, values ...string) judge.Task {
	var tests []string
	for _, value := range values {
		tests = append(tests, "["+value+"]", value)
	}
	return judgetest.FunctionTask(name, typeName, "value "+typeName, tests...)
}
