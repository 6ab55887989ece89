package postgres

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"syscall"
)

// characterLocales decide what counts as a letter and its case; the first that the machine has is taken.
// Sorting is always bytewise, so that an update of the C library cannot invalidate an index.
var characterLocales = []string{"C.UTF-8", "en_US.UTF-8", "C"}

// initialise builds the data under another name and renames it, so data under the real name is always whole.
func (s *Server) initialise(ctx context.Context, installed installation, temporary bool) error {
	unfinished := filepath.Join(clusterName, unfinishedName)
	if err := s.folder.root.RemoveAll(unfinished); err != nil {
		return fmt.Errorf("clear an unfinished first start: %w", err)
	}
	args := []string{
		"--pgdata", s.folder.pathForServer(unfinishedName), "--username", superuser,
		"--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C",
	}
	if temporary {
		args = append(args, "--no-sync")
	} else {
		args = append(args, "--data-checksums")
	}

	var output []byte
	var err error
	for _, locale := range characterLocales {
		cmd := s.command(ctx, installed.program("initdb"), append([]string{"--lc-ctype", locale}, args...)...)
		cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
		if output, err = cmd.CombinedOutput(); err == nil || !bytes.Contains(output, []byte("invalid locale")) {
			break
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("create a database in %s: %w\n%s", s.folder.path, err, bytes.TrimSpace(output))
	}
	if err := s.folder.root.Rename(unfinished, filepath.Join(clusterName, dataName)); err != nil {
		return err
	}
	// Were the rename lost in a power cut, the next start would take live data for an unfinished one.
	return s.folder.cluster.Sync()
}
