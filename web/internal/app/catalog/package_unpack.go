package catalog

import (
	"context"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"
	"strings"

	"gavel/problems/filestore"
	"gavel/problems/formats/icpc"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// maxUnpackers bounds the disk and memory that imports take between them.
const maxUnpackers = 2

// ErrPackageTooLarge refuses an archive beyond icpc.MaxArchiveBytes.
var ErrPackageTooLarge = fault.New(fault.TooLarge, "the package is larger than the limit of %d MiB", icpc.MaxArchiveBytes>>20)

// unpack reads an archive on disk. Its large files reach the database only if admit lets the package in.
func (s *Service) unpack(ctx context.Context, upload PackageUpload, admit func(*icpc.Package) error) (*icpc.Package, error) {
	spool, err := os.CreateTemp("", "gavel-upload-")
	if err != nil {
		return nil, err
	}
	defer spool.Close()
	if err := os.Remove(spool.Name()); err != nil { // at once, so that a crash leaves nothing
		return nil, err
	}
	size, err := receive(spool, upload.Archive)
	if err != nil {
		return nil, err
	}
	if err := s.unpackers.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.unpackers.Release(1)
	folder, err := os.MkdirTemp("", "gavel-package-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // a leftover is no reason to fail
	pkg, err := icpc.ReadZip(ctx, spool, size, filestore.Folder(folder), icpc.Options{Encoding: upload.Encoding, Code: upload.Code})
	if err != nil {
		return nil, refusePackage(err)
	}
	if err := admit(pkg); err != nil {
		return nil, err
	}
	return pkg, s.keepFiles(ctx, folder)
}

func receive(spool io.Writer, archive io.Reader) (int64, error) {
	size, err := io.Copy(spool, io.LimitReader(archive, icpc.MaxArchiveBytes+1))
	_, cutOff := errors.AsType[*http.MaxBytesError](err)
	switch _, ofDisk := errors.AsType[*fs.PathError](err); {
	case cutOff || size > icpc.MaxArchiveBytes:
		return 0, ErrPackageTooLarge
	case ofDisk:
		return 0, err
	case err != nil:
		return 0, fault.New(fault.Invalid, "the package arrived only in part: send it again")
	case size == 0:
		return 0, fault.New(fault.Invalid, "the package is empty: send the bytes of its zip")
	}
	return size, nil
}

func refusePackage(err error) error {
	flawed, ok := errors.AsType[*icpc.Error](err)
	if !ok {
		return err
	}
	refusal := fault.New(fault.Invalid, "nothing was imported: %s", strings.Join(flawed.Causes, "; "))
	refusal.Details = paging.Map(flawed.Causes, func(cause string) fault.Detail { return fault.Detail{Message: cause} })
	if flawed.NeedsEncoding {
		refusal.Details = append(refusal.Details, fault.Detail{Field: "encoding", Message: "name the encoding of the files that are not UTF-8"})
	}
	if flawed.TooLarge {
		refusal.Code = fault.TooLarge
	}
	return refusal
}

// keepFiles stores those of a filestore.Folder that the database lacks.
func (s *Service) keepFiles(ctx context.Context, folder string) error {
	entries, err := os.ReadDir(folder)
	for i := 0; i < len(entries) && err == nil; i++ {
		err = s.keepFile(ctx, filestore.Folder(folder), entries[i].Name())
	}
	return err
}

func (s *Service) keepFile(ctx context.Context, from filestore.Store, hash string) error {
	sum, err := hex.DecodeString(hash)
	if err != nil {
		return err
	}
	if stored, err := s.store.ReuseFile(ctx, sum); stored || err != nil {
		return err
	}
	file, err := from.Open(ctx, hash)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = s.store.Files().Put(ctx, file)
	return err
}
