package judge

import (
	"encoding/json"
	"strings"
	"sync"

	"gavel/problems"
	"gavel/problems/signatures"
)

// trialProblems carry every type to a program and back. The cases called types solve them all.
var trialProblems = sync.OnceValue(func() map[string]Task {
	long := "[" + strings.Repeat("-9223372036854775808,9223372036854775807,", 50_000) + "0]"
	const awkward = `"\"q\" \\ / \n\t\u0001 <é> 世界 😀 \u2028"`
	return map[string]Task{
		"echo-grid":   echo("echoGrid", "int[][]", `[]`, `[[]]`, `[[1,-2147483648],[],[2147483647]]`),
		"echo-longs":  echo("echoLongs", "long[]", `[]`, `[9007199254740993]`, long),
		"echo-floats": echo("echoFloats", "float[]", `[0.1,-2,1e300,5e-324,0.30000000000000004]`),
		"echo-words":  echo("echoWords", "string[][]", `[[""],[],["a,b]",`+awkward+`]]`),
		"echo-lists":  echo("echoLists", "list_node[]", `[]`, `[[],[1],[3,2,1]]`),
		"echo-tree":   echo("echoTree", "tree_node", `[]`, `[1]`, `[1,null,2,3,null,null,4]`),
		// weigh returns count + big + floor(ratio) + (1 if flag) + len(text) + the list's second value +
		// the value of the root's right child + the number of true flags. Its last name is a keyword to many.
		"weigh": trial("weigh", "long",
			"count int, big long, ratio float, flag bool, text string, head list_node, root tree_node, for bool[]",
			`[1,5000000000,20.5,true,"abc",[7,300],[9,8,4000],[true,false,true]]`, `5000004327`),
		// half returns n / 2.
		"half": trial("half", "float", "n int", `[1]`, `0.5`),
	}
})

// echo asks for its argument back.
func echo(name, typeName string, values ...string) Task {
	var tests []string
	for _, value := range values {
		tests = append(tests, "["+value+"]", value)
	}
	return trial(name, typeName, "value "+typeName, tests...)
}

// trial makes a task from arguments and expected values in turn, all as JSON.
func trial(name, returns, params string, tests ...string) Task {
	signature := signatures.Signature{Name: name, Returns: mustType(returns)}
	for param := range strings.SplitSeq(params, ", ") {
		name, typeName, _ := strings.Cut(param, " ")
		signature.Params = append(signature.Params, signatures.Param{Name: name, Type: mustType(typeName)})
	}
	task := Task{Problem: problems.Problem{Signature: signature, Limits: problems.Limits{TimeMS: 2000, MemoryMB: 256}}}
	for i := 0; i < len(tests); i += 2 {
		var arguments []json.RawMessage
		if err := json.Unmarshal([]byte(tests[i]), &arguments); err != nil {
			panic(err)
		}
		test := Test{Expected: mustDecode(signature.Returns, []byte(tests[i+1])), Visible: true}
		for n, argument := range arguments {
			test.Input = append(test.Input, mustDecode(signature.Params[n].Type, argument))
		}
		task.Tests = append(task.Tests, test)
	}
	return task
}

func mustDecode(t signatures.Type, raw []byte) signatures.Value {
	value, err := t.Decode(raw)
	if err != nil {
		panic(err)
	}
	return value
}
