package codefiles

import (
	"bytes"
	"errors"
	"mime/multipart"
	"reflect"
	"testing"

	"gavel/problems"
	"gavel/problems/language"
)

func TestAnUploadUpdatesItsNamesakeWhereTheExtensionIsInCapitals(t *testing.T) {
	language.Add(language.Description{ID: "r", Name: "R", Extensions: []string{".R"}, TimeFactor: 1})
	var body bytes.Buffer
	writer := multipart.NewWriter(&body)
	part, err := writer.CreateFormFile("file", "util.R")
	if err != nil {
		t.Fatal(err)
	}
	_, err = part.Write([]byte("new"))
	if err := errors.Join(err, writer.Close()); err != nil {
		t.Fatal(err)
	}
	form, err := multipart.NewReader(&body, writer.Boundary()).ReadForm(1 << 20)
	if err != nil {
		t.Fatal(err)
	}
	main := problems.SourceFile{Name: "main.R", Data: []byte("main")}
	upload, err := ReadUpload(form.File["file"], Editor{Code: problems.Code{main, {Name: "util.R", Data: []byte("old")}}, Language: "r"})
	if want := (problems.Code{main, {Name: "util.R", Data: []byte("new")}}); err != nil || !reflect.DeepEqual(upload.Code, want) {
		t.Errorf("got %q, %v; want %q", upload.Code, err, want)
	}
}
