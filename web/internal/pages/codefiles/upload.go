package codefiles

import (
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/formats/project"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

// Mount registers the route at which a script has uploads read, so that one rule holds with and without it.
func Mount(r site.Router) {
	r.PostUpTo(project.MaxZipBytes+4*problems.MaxCodeBytes, "/code/upload", access.Student, answerUpload)
}

// Upload is a program after files were uploaded to it.
type Upload struct {
	Code     problems.Code
	Language string
	// What is the name of the uploaded file or folder, or the number of files.
	What string
	// Message says what was loaded, and what was left out.
	Message string
}

// NamedField is in the form of an editor that is Named.
const NamedField = "named"

// ProvidedField holds an Editor's Provided, one on each line.
const ProvidedField = "provided"

// Editor is where an upload goes.
type Editor struct {
	Code               problems.Code
	Language, Encoding string
	// Named says that the language is fixed, and that even a lone file keeps its name.
	Named bool
	// Provided names the problem's own files. A zip or a folder is loaded without its copies of them.
	Provided []string
}

// EditorOf reads the fields of a student's editor.
func EditorOf(form url.Values) Editor {
	return Editor{
		Code: Read(form, "source"), Language: form.Get("language"), Encoding: form.Get("encoding"), Named: form.Has(NamedField),
		Provided: strings.FieldsFunc(form.Get(ProvidedField), func(r rune) bool { return r == '\r' || r == '\n' }),
	}
}

// Uploaded returns the files that were sent in a field of the form.
func Uploaded(request *http.Request, field string) []*multipart.FileHeader {
	if request.MultipartForm == nil {
		return nil
	}
	return request.MultipartForm.File[field]
}

// ReadUpload reads at least one uploaded file. The upload takes the place of all code, unless it only updates named
// files or adds data to them: beside a new source, old code might go on running unnoticed. The error is a refusal of
// the field "file".
func ReadUpload(files []*multipart.FileHeader, editor Editor) (Upload, error) {
	typed, what := editor.Code, ui.Count(len(files), "file")
	folder, _, isFolder := strings.Cut(sentPath(files[0]), "/")
	if isFolder {
		what = "the folder " + ui.Shorten(Editable(folder), 100)
	} else if len(files) == 1 {
		what = ui.Shorten(Editable(files[0].Filename), 100)
	}
	isProject := isFolder || len(files) == 1 && project.IsZip(files[0].Filename)
	read, err := readFiles(files, isFolder, project.Reader{Provided: editor.Provided})
	language, known := judge.FindLanguage(editor.Language)
	code := read.Code
	isChosen := func(file problems.SourceFile) bool { return editor.Named || language.IsSource(file.Name) }
	updated, joins := merged(typed, code, isChosen)
	if joins = joins && !isProject; joins {
		code = updated
	} else if !editor.Named {
		if found, ok := judge.LanguageOfFiles(code.Names()...); ok && !slices.ContainsFunc(code, isChosen) {
			language, known = found, true
		}
		if len(code) == 1 && !isProject {
			code = problems.OneSource(code[0].Data)
		}
	}
	if err == nil && !known {
		err = errors.New("choose a language first")
	}
	if err == nil {
		code, err = language.ReadCode(code, editor.Encoding)
	}
	if err != nil {
		if isProject || len(files) == 1 && !code.Named() {
			err = fmt.Errorf("%s: %w", what, err)
		}
		return Upload{}, fault.InCode("file", err)
	}
	as := " as " + language.Name
	if editor.Named {
		as = ""
	}
	message := "Loaded " + what + as + "."
	if joins {
		message = "Loaded " + what + ". Your other files are as they were."
	} else if len(typed) > 1 {
		message = fmt.Sprintf("Loaded %s%s, in place of your %d files.", what, as, len(typed))
	}
	return Upload{Code: code, Language: language.ID, What: what, Message: message + leftOut(read)}, nil
}

func readFiles(files []*multipart.FileHeader, isFolder bool, reader project.Reader) (read project.Project, err error) {
	if isFolder {
		uploads, err := openUploads(files)
		if err != nil {
			return read, err
		}
		return reader.ReadUploadedFolder(uploads)
	}
	for _, header := range files {
		file, err := header.Open() // in memory, so there is nothing to close
		switch {
		case err != nil:
			return read, err
		case len(files) == 1 && project.IsZip(header.Filename):
			return reader.ReadZip(file, header.Size)
		case project.IsZip(header.Filename):
			return read, errors.New("upload a zip by itself, without other files")
		}
		data, err := io.ReadAll(io.LimitReader(file, problems.MaxFileBytes+1))
		if err != nil {
			return read, err
		}
		read.Code = append(read.Code, problems.SourceFile{Name: header.Filename, Data: data})
	}
	return read, nil
}

// merged is false if an upload has a source that updates none of the typed files. A browser sends names without folders.
func merged(typed, uploaded problems.Code, isChosen func(problems.SourceFile) bool) (problems.Code, bool) {
	code, replaced := slices.Clone(typed), map[int]bool{}
	for _, file := range uploaded {
		_, isSource := judge.LanguageOfFiles(file.Name)
		switch at := namesake(typed, file.Name); {
		case at >= 0 && !replaced[at] && (isChosen(file) || !isSource):
			code[at].Data, replaced[at] = file.Data, true
		case isSource:
			return nil, false
		default:
			code = append(code, file)
		}
	}
	return code, typed.Named()
}

func answerUpload(c echo.Context) error {
	files := Uploaded(c.Request(), "file")
	upload, err := Upload{}, error(fault.Field("file", "choose a file to upload"))
	if len(files) > 0 {
		upload, err = ReadUpload(files, EditorOf(c.Request().PostForm))
	}
	if err != nil {
		refusal := fault.From(err)
		return c.JSON(refusal.Code.Status(), echo.Map{"message": site.Sentence(refusal.Message), "field": refusal.Details[0].Field})
	}
	return c.JSON(http.StatusOK, echo.Map{"code": Files(upload.Code), "language": upload.Language, "message": upload.Message})
}
