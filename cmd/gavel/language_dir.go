package main

import (
	"fmt"

	"gavel/judge"
	"gavel/problems/environment"
)

type languageDirFlag struct {
	LanguageDir    languageDir    `placeholder:"DIR" help:"Folder of YAML files that each add a language for standard-input problems."`
	EnvironmentDir environmentDir `placeholder:"DIR" help:"Folder of YAML files that each name a set of libraries for unit tests."`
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

type environmentDir string

// AfterApply is as languageDir's.
func (d environmentDir) AfterApply() error {
	if d == "" {
		return nil
	}
	if err := environment.Declare(string(d)); err != nil {
		return fmt.Errorf("--environment-dir: %w", err)
	}
	return nil
}
