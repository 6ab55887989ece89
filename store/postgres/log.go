package postgres

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
)

const (
	logRotateBytes = 16 << 20
	logTailBytes   = 2 << 10
)

// openLog opens Postgres's log for appending. A large one first replaces the previous run's.
func (f *folder) openLog() (*os.File, error) {
	if info, err := f.root.Stat(logName); err == nil && info.Size() > logRotateBytes {
		if err := f.root.Rename(logName, logName+".1"); err != nil {
			return nil, err
		}
	}
	log, err := f.create(logName, os.O_APPEND)
	if err != nil {
		return nil, err
	}
	if f.logStart, err = log.Seek(0, io.SeekEnd); err != nil {
		return nil, errors.Join(err, log.Close())
	}
	return log, nil
}

// logTail quotes the last of what Postgres logged in this run, for an error message.
func (f *folder) logTail() string {
	text, err := f.root.ReadFile(logName)
	if err != nil {
		return "its log cannot be read: " + err.Error()
	}
	size := int64(len(text))
	tail := string(text[min(size, max(f.logStart, size-logTailBytes)):])
	tail = strings.ReplaceAll(tail, f.pathForServer("."), filepath.Join(f.path, clusterName))
	return filepath.Join(f.path, logName) + " ends:\n" + strings.TrimSpace(tail)
}
