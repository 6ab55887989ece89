package main

import (
	"fmt"

	"gavel/judge"
)

type languageDirFlag struct {
	LanguageDir languageDir `placeholder:"DIR" help:"Folder of YAML files that each add a language for standard-input problems."`
}

type languageDir string

// AfterApply is called by kong before the command runs, so a bad file stops it before anything has started.
func (d languageDir) AfterApply() error {
	if d == "" {
		return nil
	}
	if err := judge.AddLanguages(string(d)); err != nil {
		return fmt.Errorf("--language-dir: %w", err)
	}
	return nil
}
