//go:build !linux

package rig

import "syscall"

// endingWithParent can do no more here than share the terminal's Ctrl-C.
func endingWithParent() *syscall.SysProcAttr { return nil }
