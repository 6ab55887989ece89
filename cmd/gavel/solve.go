package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"gavel/problems/builtin"
	"gavel/problems/signatures"
)

const maxInputBytes = 1 << 20

type solveCommand struct {
	Problem string `arg:"" help:"One of: ${problems}."`
	Input   string `arg:"" help:"As people type it, 'nums = [1,5,2]', or as a JSON object. With -, standard input is read."`
	Explain bool   `help:"Also show why: the winning line of play, or the distribution of scores."`
}

func (c solveCommand) Run() error {
	definition, ok := builtin.Find(c.Problem)
	if !ok {
		return fmt.Errorf("there is no built-in problem %q: choose from %s", c.Problem, problemSlugs())
	}
	text, err := c.inputText()
	if err != nil {
		return err
	}
	signature := definition.Problem.Signature
	input, err := signature.ParseInput(text)
	if err == nil {
		err = signature.Validate(input)
	}
	if err != nil {
		return fmt.Errorf("%w\nAn input for %s looks like: %s", err, c.Problem, signature.FormatInput(definition.Tests[0].Input))
	}
	output := signatures.Format(definition.Solve(input))
	if c.Explain {
		output += "\n\n" + definition.Explain(input).Text()
	}
	_, err = fmt.Println(output)
	return err
}

func (c solveCommand) inputText() (string, error) {
	if c.Input != "-" {
		return c.Input, nil
	}
	text, err := io.ReadAll(io.LimitReader(os.Stdin, maxInputBytes+1))
	if len(text) > maxInputBytes {
		return "", fmt.Errorf("the input is larger than %d bytes", maxInputBytes)
	}
	return string(text), err
}

func problemSlugs() string {
	var slugs []string
	for _, definition := range builtin.All() {
		slugs = append(slugs, definition.Slug)
	}
	return strings.Join(slugs, ", ")
}
