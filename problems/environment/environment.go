// Package environment reads the YAML file in which an operator names a set of libraries for unit tests.
package environment

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Description is an environment's file. Its zero value is what a machine has anyway.
type Description struct {
	ID       string `yaml:"id"`
	Language string `yaml:"language"`
	// Prefix is a folder with bin, lib and include, as a Conda or virtual environment is. Its Python replaces the usual one.
	Prefix string `yaml:"prefix"`
	// Libraries are where the language looks for more: Python's packages, Java's jars, Node's modules, or headers.
	Libraries []string          `yaml:"libraries"`
	Env       map[string]string `yaml:"env"`
}

var idPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,39}$`)

// IsID reports whether an environment may be called so.
func IsID(id string) bool { return idPattern.MatchString(id) }

// Paths lists the folders and files that a box needs.
func (d Description) Paths() []string {
	if d.Prefix == "" {
		return d.Libraries
	}
	return append([]string{d.Prefix}, d.Libraries...)
}

var declared []Description

// Declare makes the environments in a folder's *.yaml known to this process. It is for the start, before any judging.
// An error names the file.
func Declare(dir string) (err error) {
	declared, err = readDir(dir)
	return err
}

// Declared lists the environments that Declare has read.
func Declared() []Description { return declared }

func readDir(dir string) (found []Description, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("read the folder of environments: %w", err)
	}
	for _, entry := range entries {
		if ending := filepath.Ext(entry.Name()); ending != ".yaml" && ending != ".yml" || entry.Name()[0] == '.' {
			continue
		}
		name := filepath.Join(dir, entry.Name())
		d, err := readFile(name)
		if err == nil && slices.ContainsFunc(found, func(other Description) bool { return other.ID == d.ID && other.Language == d.Language }) {
			err = fmt.Errorf("another file has the id %s too", d.ID)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		found = append(found, d)
	}
	return found, nil
}

func readFile(name string) (d Description, err error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return d, err
	}
	switch err := yaml.Load(text, &d, yaml.WithKnownFields()); {
	case err != nil:
		return d, err
	case !IsID(d.ID):
		return d, errors.New("id must be 1 to 40 small letters, digits, dots, hyphens and underscores")
	case d.Language == "":
		return d, errors.New("language is missing: give one, such as python")
	case len(d.Paths()) == 0:
		return d, errors.New("give a prefix or libraries")
	case slices.ContainsFunc(d.Paths(), func(path string) bool { return !filepath.IsAbs(path) }):
		return d, errors.New("prefix and libraries must be full paths, such as /opt/course")
	}
	return d, nil
}
