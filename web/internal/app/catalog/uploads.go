package catalog

import (
	"bytes"
	"context"
	"encoding/hex"
	"io"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// KeepUpload stores a file that is too large to travel with an author's form. It is deleted after an hour.
// The actor's ID is stored before the data, so that ReadUpload gives nobody any other file.
func (s *Service) KeepUpload(ctx context.Context, actor access.Actor, data []byte) (filestore.File, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return filestore.File{}, err
	}
	return s.store.Files().Put(ctx, io.MultiReader(bytes.NewReader(actor.ID[:]), bytes.NewReader(data)))
}

// ReadUpload returns what KeepUpload stored for the same actor.
func (s *Service) ReadUpload(ctx context.Context, actor access.Actor, file filestore.File) ([]byte, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return nil, err
	}
	gone := fault.New(fault.Invalid, "it was uploaded more than an hour ago and not saved: upload it again")
	if _, err := hex.DecodeString(file.Hash); err != nil {
		return nil, gone
	}
	content, err := s.store.Files().Open(ctx, file.Hash)
	if store.IsNotFound(err) {
		return nil, gone
	}
	if err != nil {
		return nil, err
	}
	defer content.Close()
	stored, err := io.ReadAll(io.LimitReader(content, int64(len(actor.ID))+problems.MaxSuiteBytes))
	data, isOwn := bytes.CutPrefix(stored, actor.ID[:])
	if err == nil && !isOwn {
		return nil, gone
	}
	return data, err
}
