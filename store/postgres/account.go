package postgres

import (
	"errors"
	"fmt"
	"io/fs"
	"os/user"
	"strconv"
	"syscall"
)

// handOver gives the cluster folder to an unprivileged account, because Postgres refuses to run as root.
func (f *folder) handOver() (err error) {
	if f.account, err = f.ownerOf(clusterName); err != nil || f.account.Uid != 0 {
		return err
	}
	if f.account, err = f.ownerOf("."); err != nil {
		return err
	}
	if f.account.Uid == 0 {
		if f.account, err = serviceAccount(); err != nil {
			return err
		}
	}
	// The folder is new, or root has restored it from a backup. It changes hands last, so that an interrupted
	// hand-over is taken up again.
	uid, gid := int(f.account.Uid), int(f.account.Gid)
	err = fs.WalkDir(f.root.FS(), clusterName, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || path == clusterName {
			return err
		}
		return f.root.Lchown(path, uid, gid)
	})
	if err != nil {
		return err
	}
	return f.cluster.Chown(uid, gid)
}

func (f *folder) ownerOf(name string) (*syscall.Credential, error) {
	info, err := f.root.Stat(name)
	if err != nil {
		return nil, err
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return nil, fmt.Errorf("the owner of %s is unknown", name)
	}
	return &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}, nil
}

func serviceAccount() (*syscall.Credential, error) {
	for _, name := range []string{"postgres", "_postgres", "nobody"} {
		account, err := user.Lookup(name)
		if err != nil {
			continue
		}
		uid, uidErr := strconv.ParseUint(account.Uid, 10, 32)
		gid, gidErr := strconv.ParseUint(account.Gid, 10, 32)
		if uidErr == nil && gidErr == nil && uid != 0 {
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, nil
		}
	}
	return nil, errors.New("there is no account named postgres or nobody, and Postgres cannot run as root: start Gavel as an ordinary user")
}
