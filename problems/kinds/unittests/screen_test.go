package unittests_test

import (
	"fmt"
	"strings"
	"testing"

	"gavel/problems"
	"gavel/problems/kinds/unittests"
)

func code(namesAndTexts ...string) (files problems.Code) {
	for i := 0; i < len(namesAndTexts); i += 2 {
		files = append(files, problems.SourceFile{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	return files
}

func problemOf(language string, suite, starter, solution problems.Code) problems.Problem {
	p := problems.Problem{UnitTests: &problems.UnitTests{Language: language}, StarterFiles: starter}
	for _, file := range suite {
		p.UnitTests.Files = append(p.UnitTests.Files, problems.SuiteFile{SourceFile: file})
	}
	if solution != nil {
		p.Solutions = []problems.Solution{{Program: problems.Program{Language: language, Code: solution}, Expect: problems.ExpectAccepted}}
	}
	return p
}

func TestCodeWithoutAChanceIsToldWhy(t *testing.T) {
	python := problemOf("python",
		code("test_stack.py", "from lib.stack import Stack, is_balanced\n# Node is up to you\ndef test_it(): assert Stack() and is_balanced('node')"),
		code("lib/stack.py", "class Stack: pass", "lib/given.py", "x = 1"),
		code("lib/stack.py", "from node import Node\nclass Stack: ...\ndef is_balanced(s): ...", "lib/given.py", "x = 1", "node.py", "class Node: ..."))
	java := problemOf("java", code("src/test/QueueTest.java", "class QueueTest { Queue q; }"), nil, code("src/main/Queue.java", "public class Queue {}"))
	autograder := problemOf("python", code("run_autograder", "# cp /autograder/submission/old.py .\ncp /autograder/submission/calc.py source/\n"), nil, nil)
	for _, c := range []struct {
		problem problems.Problem
		code    problems.Code
		want    string
	}{
		{python, code("lib/stack.py", "class Stack: pass"), "<nil>"},
		{python, code("stack.py", "class Stack: pass"), "<nil>"},
		{python, problems.OneSource("from collections import deque as Stack"), "<nil>"},
		{python, code("Stack.py", "class Stack: pass"), `need the file "lib/stack.py", but you handed in only Stack.py`},
		{python, code("stack.py", "class stack:\n  '''A Stack'''"), "need a class called Stack in \"lib/stack.py\", but your code defines stack"},
		{python, code("stack.py", "class MyStack: pass # Stack"), "need a class called Stack in \"lib/stack.py\", but your code defines MyStack"},
		{python, code("stack.py", "class Stack: pass\ndef isBalanced(s): pass"), "need is_balanced"},
		{java, code("Queue.java", "public class Queue {}"), "<nil>"},
		{java, problems.OneSource("public class Que {}"), "need a class called Queue"},
		{java, code("Main.java", "public class Main {}"), `need the file "src/main/Queue.java"`},
		{autograder, problems.OneSource("x = 1"), "<nil>"},
		{autograder, code("old.py", "x = 1"), `need the file "calc.py"`},
	} {
		if got := fmt.Sprint(unittests.Kind{}.Screen(c.problem, c.code)); !strings.Contains(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.code, got, c.want)
		}
	}
	if got := unittests.Arrange(python, code("stack.py", "")).Names(); fmt.Sprint(got) != "[lib/stack.py lib/given.py]" {
		t.Errorf("arranged as %q", got)
	}
}
