package assignment

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// function is what matters of one in telling a stub.
type function struct {
	name string
	// hollow says that it does nothing but return a constant or fail, and marked that it seems unwritten.
	hollow, marked bool
	// asks says that a comment or a message in it asks for work.
	asks bool
}

// isStub reports whether code is clearly still to be written. Finished code often keeps its TODO comments,
// and has the odd empty method, so the bodies decide.
func (s *sorter) isStub(code []*item) bool {
	var all, hollow, marked, waiting, asking, statements int
	endsOpen := false // a file's last line asks for code
	written := map[string]bool{}
	var functions []function
	for _, f := range code {
		found, bare := functionsOf(f.name, s.text(f))
		if languageByEnding[path.Ext(f.name)] != "" || len(found) > 0 {
			statements += len(statementLine.FindAllString(preamble.ReplaceAllString(strings.ReplaceAll(bare, todo, ""), ""), -1))
			endsOpen = endsOpen || strings.HasSuffix(strings.TrimSpace(bare), "\n"+todo)
		}
		for _, fn := range found {
			written[fn.name] = written[fn.name] || !fn.hollow
		}
		functions = append(functions, found...)
	}
	for _, fn := range functions {
		if fn.name == "main" || fn.hollow && written[fn.name] && !fn.asks { // as an abstract method is
			continue
		}
		all++
		hollow += count(fn.hollow)
		marked += count(fn.marked)
		waiting += count(fn.hollow && fn.marked)
		asking += count(fn.hollow && fn.asks)
	}
	if all == 0 {
		return len(code) > 0 && (statements == 0 || endsOpen)
	}
	return 2*hollow > all && (waiting > 0 || hollow == all || hollow > 2) || 2*waiting > marked && (asking > 2 || 4*waiting >= all)
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// todo stands in code for a comment or a string that asks for work.
const todo = "\x01"

var (
	asksForWork = regexp.MustCompile(`(?i)\b(todo|fixme|your (code|solution|implementation|answer)|not (yet )?implemented|unimplemented|implement (me|this|the)|` +
		`fill (this |me )?in|(code|solution) (goes )?here|(replace|remove|delete) th(is|e following)|stub)\b`)
	pythonProse = regexp.MustCompile(`(?s)#[^\n]*|"""(\\.|[^\\])*?"""|'''(\\.|[^\\])*?'''|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'`)
	bracedProse = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])'|\x60[^\x60]*\x60`)
	scriptProse = regexp.MustCompile(bracedProse.String() + `|'(\\.|[^'\\\n])*'`)

	pythonHead = regexp.MustCompile(`(?m)^([ \t]*)(?:async\s+)?def\s+(\w+)\s*\((?s:.*?)\)\s*(?:->[^:\n]*)?:`)
	bracedHead = regexp.MustCompile(`(\w+)\s*(?:<[^(){};]*>|\[[^(){};]*\]|=\s*(?:async\s*)?(?:function\s*)?)?\((?:[^(){};]|\([^(){};]*\))*\)[^{};=]*(?:=>\s*)?\{`)

	unwritten = regexp.MustCompile(`NotImplemented|UnsupportedOperation|\b(todo|unimplemented)!|` + todo)
	// idle matches the statements of a body that does nothing. Those of placeholder count only beside a mark.
	idle = regexp.MustCompile(`(?m)\bpass\b|\.\.\.|\(void\)\s*\w+|` +
		`(\breturn\b|^)(\s*,?\s*(-?[01](\.0)?[fL]?\b|""|(?i:none|null|nullptr|nil|false|true|undefined)\b|\[\]|\{\}|\(\)|new \w+(<>)?(\(\)|\[0\])))*`)
	placeholder = regexp.MustCompile(`(?s)\b(todo|unimplemented)!.*|\b(raise|throw|panic)\b[^\n;]*|\breturn\s*"s"|(?m:^\s*"s"\s*$)`)
	// blank is a gap to fill in, and unfinished the end of a body of which only the start is given.
	blank         = regexp.MustCompile(`\b_{4,}\b`)
	unfinished    = regexp.MustCompile(todo + `\s*(pass|raise NotImplementedError.*)[\s` + todo + `]*$`)
	preamble      = regexp.MustCompile(`(?m)^\s*((import|from|package|using|use|namespace|(public |export )?class)\b|#|[rf]?"s?"\s*$|pass\s*$).*`)
	statementLine = regexp.MustCompile(`(?m)^.*\w`)
)

// functionsOf finds the outermost functions of a source, which it also returns without comments and the content of strings.
func functionsOf(name, text string) (functions []function, bare string) {
	prose, bodies := bracedProse, bracedBodies
	switch languageByEnding[path.Ext(name)] {
	case "python":
		prose, bodies = pythonProse, pythonBodies
	case "javascript":
		prose = scriptProse
	}
	bare = prose.ReplaceAllStringFunc(text, func(found string) (kept string) {
		if asksForWork.MatchString(found) {
			kept = todo
		}
		switch {
		case strings.ContainsAny(found[:1], "#/"):
			return kept
		case len(found) == len(`""`):
			return `""`
		}
		return kept + `"s"`
	})
	bodies(bare, func(name, body string) {
		fn, rest := function{name: name, marked: unwritten.MatchString(body), asks: strings.Contains(body, todo)}, strings.ReplaceAll(body, todo, "")
		if fn.marked {
			rest = placeholder.ReplaceAllString(rest, "")
		}
		fn.hollow = strings.Trim(idle.ReplaceAllString(rest, ""), " \t\n;{}()") == "" || unfinished.MatchString(body) && !strings.Contains(body, "return ")
		if blank.MatchString(body) {
			fn.hollow, fn.marked = true, true
		}
		functions = append(functions, fn)
	})
	return functions, bare
}

var docstring = regexp.MustCompile(`(?m)^\s*r?(` + todo + `?)"s?"[ \t]*$`)

func pythonBodies(code string, found func(name, body string)) {
	for {
		head := pythonHead.FindStringSubmatchIndex(code)
		if head == nil {
			return
		}
		indent, end := head[3]-head[2], head[1]
		for line := range strings.Lines(code[end:]) {
			if content := strings.TrimLeft(line, " \t"); end > head[1] && strings.Trim(content, todo+" \n") != "" && len(line)-len(content) <= indent {
				break
			}
			end += len(line)
		}
		if !strings.HasSuffix(strings.TrimSpace(code[:head[0]]), "abstractmethod") {
			found(code[head[4]:head[5]], docstring.ReplaceAllString(code[head[1]:end], "$1"))
		}
		code = code[end:]
	}
}

var notFunctions = strings.Fields("if for while switch catch match derive cfg allow import var const type SuppressWarnings record")

func bracedBodies(code string, found func(name, body string)) {
	for {
		head := bracedHead.FindStringSubmatchIndex(code)
		if head == nil {
			return
		}
		name, end := code[head[2]:head[3]], head[1]
		if slices.Contains(notFunctions, name) {
			code = code[head[3]:]
			continue
		}
		if method := goMethod.FindStringSubmatch(code[head[0]:head[1]]); method != nil {
			name = method[1]
		}
		for open := 1; open > 0 && end < len(code); end++ {
			open += count(code[end] == '{') - count(code[end] == '}')
		}
		body := code[head[1]:end]
		// A constructor's work may all stand before its body, as in C++.
		if !strings.Contains(code[head[0]:head[1]], ") :") || strings.Contains(body, todo) {
			found(name, body)
		}
		code = code[end:]
	}
}

var goMethod = regexp.MustCompile(`^func\s*\([^)]*\)\s*(\w+)`)

// definesAlike reports whether two files could be versions of one: they share a function, or one has none yet.
func (s *sorter) definesAlike(a, b *item) bool {
	ofA, _ := functionsOf(a.name, s.text(a))
	ofB, _ := functionsOf(b.name, s.text(b))
	if restOfA, _ := cutVersion(a.name); restOfA != "" && (len(ofA) == 0 || len(ofB) == 0) || len(ofB) == 0 && stem(b.name) != "__init__" && s.isStub([]*item{b}) {
		return true
	}
	return slices.ContainsFunc(ofA, func(fn function) bool {
		return (fn.name != "main" && fn.name != "__init__" || len(ofA) == 1) && slices.ContainsFunc(ofB, func(other function) bool { return other.name == fn.name })
	})
}
