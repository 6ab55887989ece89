package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// The names in a data folder.
const (
	ownerLockName  = "gavel.lock"    // held by the supervising process
	serverLockName = "postgres.lock" // inherited by every Postgres process, so free once the last has ended
	urlName        = "postgres.url"
	logName        = "postgres.log"
	clusterName    = "postgres" // belongs to the account that runs Postgres, and holds the socket and the next two

	dataName       = "data"
	unfinishedName = "data.new"
)

// folder is a data folder that this process has locked.
type folder struct {
	path       string
	root       *os.Root
	ownerLock  *os.File
	serverLock *os.File
	cluster    *os.File
	account    *syscall.Credential // nil when Postgres runs as the caller
	logStart   int64               // where this run's lines begin in the log
}

func openFolder(ctx context.Context, dir string) (*folder, error) {
	if dir == "" {
		return nil, errors.New("no data folder was given")
	}
	path, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	f := &folder{path: path}
	if err := f.open(ctx); err != nil {
		f.close()
		return nil, fmt.Errorf("data folder %s: %w", path, err)
	}
	return f, nil
}

func (f *folder) open(ctx context.Context) (err error) {
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	if f.root, err = os.OpenRoot(f.path); err != nil {
		return err
	}
	if err := f.lock(ctx); err != nil {
		return err
	}
	if err := f.root.Mkdir(clusterName, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if f.cluster, err = f.root.Open(clusterName); err != nil {
		return err
	}
	if err := f.refuseForeignCluster(); err != nil {
		return err
	}
	// A careless copy may have opened the folder, and whoever can enter it can reach the socket.
	if err := f.cluster.Chmod(0o700); err != nil {
		return err
	}
	if os.Geteuid() == 0 {
		return f.handOver()
	}
	return nil
}

// refuseForeignCluster keeps Gavel from taking over a folder that merely has the cluster's name.
func (f *folder) refuseForeignCluster() error {
	names, err := f.cluster.Readdirnames(-1)
	if err != nil || slices.Contains(names, dataName) {
		return err
	}
	for _, name := range names {
		if name != unfinishedName && !strings.HasPrefix(name, ".") {
			return fmt.Errorf("it holds %s, which is not Gavel's: choose another folder", filepath.Join(clusterName, name))
		}
	}
	return nil
}

// close releases the locks. Closing what was never opened does nothing.
func (f *folder) close() {
	if f.ownerLock != nil {
		// Closing alone would leave it held by any child that is between fork and exec.
		_ = syscall.Flock(int(f.ownerLock.Fd()), syscall.LOCK_UN)
	}
	for _, file := range []*os.File{f.cluster, f.serverLock, f.ownerLock} {
		_ = file.Close()
	}
	if f.root != nil {
		_ = f.root.Close()
	}
}

// create opens one of Gavel's own files. Root leaves it to the folder's owner, who may be the next to start Gavel.
func (f *folder) create(name string, flag int) (*os.File, error) {
	file, err := f.root.OpenFile(name, os.O_CREATE|os.O_RDWR|flag, 0o600)
	if err != nil || os.Geteuid() != 0 {
		return file, err
	}
	owner, err := f.ownerOf(".")
	if err == nil {
		err = file.Chown(int(owner.Uid), int(owner.Gid))
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// pathForServer is how Postgres names an entry of the cluster folder. An unprivileged account cannot walk through
// a closed home such as /root, so it goes through the descriptor that it inherits and no permission has to change.
func (f *folder) pathForServer(name string) string {
	if f.account != nil && runtime.GOOS == "linux" {
		return filepath.Join("/proc/self/fd/3", name)
	}
	return filepath.Join(f.path, clusterName, name)
}

// dataVersion returns the major version of Postgres that wrote the data, or 0 if there is no data yet.
func (f *folder) dataVersion() (int, error) {
	data := filepath.Join(clusterName, dataName)
	if _, err := f.root.Lstat(data); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	text, err := f.root.ReadFile(filepath.Join(data, "PG_VERSION"))
	version := 0
	if err == nil {
		version, err = strconv.Atoi(strings.TrimSpace(string(text)))
	}
	if err != nil {
		return 0, fmt.Errorf("%s is damaged or is not Postgres data, and was left as it is: %w", filepath.Join(f.path, data), err)
	}
	return version, nil
}

func (f *folder) publishURL(url string) error {
	file, err := f.create(urlName, os.O_TRUNC)
	if err != nil {
		return err
	}
	_, err = file.WriteString(url)
	return errors.Join(err, file.Close())
}

// withdrawURL may fail harmlessly: readers of the file check that a server answers.
func (f *folder) withdrawURL() { _ = f.root.Remove(urlName) }

// HasData reports whether a server has been initialised in dir.
func HasData(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, clusterName, dataName))
	return !errors.Is(err, fs.ErrNotExist)
}
