//go:build !linux

package spool

import "os"

func createNameless() (*os.File, error) { return createAndUnlink() }
