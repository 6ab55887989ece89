package execute

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/shlex"

	"gavel/judge"
	"gavel/judge/languages"
	"gavel/judge/languages/kit"
	"gavel/problems"
)

// Check says, in words for the sender, why each part cannot be used.
func (e Execution) Check() (archive, compilerOptions, arguments error) {
	_, archive = e.unpack()
	_, compilerOptions = splitWords(e.CompilerOptions)
	_, arguments = splitWords(e.Arguments)
	return archive, compilerOptions, arguments
}

// build also returns how much memory the language's runtime needs for itself.
func (e Execution) build(ctx context.Context, m *judge.Machine) (program *languages.Executable, runtimeMB int, err error) {
	files, unpackErr := e.unpack()
	options, splitErr := splitWords(e.CompilerOptions)
	if err := errors.Join(unpackErr, splitErr); err != nil {
		return nil, 0, err
	}
	if e.Language == problems.Scripted {
		program, err = m.BuildExecutable(ctx, e.Language, kit.Sources{Files: asScripts(files), Plain: true})
		return program, 0, err
	}
	installation, err := m.Installation(ctx, e.Language)
	if err != nil {
		return nil, 0, err
	}
	files = slices.DeleteFunc(files, func(f problems.SourceFile) bool { return f.Name == e.SourceName })
	program, err = installation.CompileStdio(ctx, kit.Sources{
		Files: []problems.SourceFile{{Name: e.SourceName, Data: e.Source}}, Extra: files,
		Standard: e.Standard, Options: options, Plain: true,
	})
	return program, installation.ExtraMemoryMB, err
}

// asScripts takes Judge0's scripts, which are Bash and whose first is called "compile".
func asScripts(files []problems.SourceFile) []problems.SourceFile {
	for i, file := range files {
		if (file.Name == "compile" || file.Name == "run") && !bytes.HasPrefix(file.Data, []byte("#!")) {
			files[i].Data = slices.Concat([]byte("#!/bin/bash\n"), bytes.TrimPrefix(file.Data, []byte("\ufeff")))
		}
		if file.Name == "compile" {
			files[i].Name = "build"
		}
	}
	return files
}

// splitWords first drops what Judge0 drops to protect its shell. There is no shell here.
func splitWords(text string) ([]string, error) {
	words, err := shlex.Split(strings.NewReplacer("$", "", "&", "", ";", "", "<", "", ">", "", "|", "", "`", "", "\x00", "").Replace(text))
	if err != nil {
		return nil, errors.New("has a quote that is not closed, or ends in a backslash")
	}
	return words, nil
}
