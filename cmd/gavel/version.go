package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the linker in builds made by make.
var version string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("gavel %s (%s, %s/%s)\n", currentVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
