package rig

import "syscall"

// endingWithParent keeps Ctrl-C for the rig, which stops its processes in order, and ends them if the rig is killed.
func endingWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
