package authoring

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/codefiles"
	"gavel/web/internal/pages/kinds"
	"gavel/web/internal/pages/problemform"
	"gavel/web/internal/pages/problemui"
	"gavel/web/internal/pages/site"
	"gavel/web/internal/pages/ui"
)

type formView struct {
	*problemform.Form
	message string // why it was not saved
	faults  []fault.Detail
	unsaved bool

	audiences []ui.Option // of a new problem
}

func (v formView) isNew() bool { return v.Stored.Slug == "" }

func (v formView) action() string {
	if v.isNew() {
		return newPath
	}
	return path(v.Stored.Slug, "edit")
}

// outline is the stored version, or a blank one of the form's kind.
func (v formView) outline() catalog.Version {
	if v.isNew() {
		return catalog.Version{Problem: v.Kind.Blank()}
	}
	return v.Stored
}

func (v formView) nextStep() problemui.Step {
	if v.outline().Traits().FindsTests {
		return problemui.PublishStep
	}
	return problemui.TestsStep
}

// posted is the form as it was sent. Only a new problem takes its kind from there.
func posted(c echo.Context, stored catalog.Version) formView {
	form := &problemform.Form{Values: c.Request().PostForm, Kind: kinds.Of(stored.Problem), Stored: stored, Uploads: uploads{c}}
	if stored.Slug == "" {
		form.Kind = kinds.Named(problems.Kind(form.Get("kind")))
	}
	return formView{Form: form, unsaved: true}
}

// uploads acts for the sender of a form.
type uploads struct{ c echo.Context }

func (u uploads) Keep(data []byte) (filestore.File, error) {
	return site.App(u.c).Catalog.KeepUpload(u.c.Request().Context(), site.Actor(u.c), data)
}

func (u uploads) Read(file filestore.File) ([]byte, error) {
	return site.App(u.c).Catalog.ReadUpload(u.c.Request().Context(), site.Actor(u.c), file)
}

func showNew(c echo.Context) error {
	return renderForm(c, formView{Form: problemform.New(kinds.Named(problems.Kind(c.QueryParam("kind"))), catalog.Version{})})
}

func (h handlers) showEdit(c echo.Context) error {
	definition, err := h.definition(c)
	if err != nil {
		return err
	}
	if !definition.Standing.Editable {
		return h.showCopy(c, ui.Form{})
	}
	form := problemform.New(kinds.Of(definition.Problem), definition.Version)
	form.Set(ui.OpenedField, openedWith(form))
	form.Set("version", strconv.Itoa(definition.Number))
	return renderForm(c, formView{Form: form})
}

func (h handlers) definition(c echo.Context) (catalog.Definition, error) {
	return h.catalog.GetDefinition(c.Request().Context(), site.Actor(c), c.Param("slug"))
}

func renderForm(c echo.Context, view formView) (err error) {
	if view.isNew() {
		if view.audiences, err = audiences(c, ""); err != nil {
			return err
		}
	}
	view.OfferStarters()
	if site.WantsFragment(c) {
		return site.RenderFragment(c, formFields(view))
	}
	return site.Render(c, "Edit: "+cmp.Or(view.Stored.Title, "New problem"), ui.Wide, editPage(site.Actor(c), view))
}

// preview finds the images in the stored problem that the address names, if it names one.
func (h handlers) preview(c echo.Context) (err error) {
	var stored catalog.Version
	if slug := c.QueryParam("of"); slug != "" {
		if stored, err = h.catalog.Current(c.Request().Context(), site.Actor(c), slug); err != nil {
			return err
		}
	}
	return site.RenderFragment(c, livePreview(posted(c, stored)))
}

func (h handlers) create(c echo.Context) error {
	return submit(c, catalog.Version{}, func(problem problems.Problem) (catalog.Definition, error) {
		slug := cmp.Or(strings.TrimSpace(c.FormValue("slug")), problems.SlugFor(problem.Title))
		return h.catalog.CreateProblemIn(c.Request().Context(), site.Actor(c), c.FormValue("course"), slug, problem)
	})
}

func (h handlers) edit(c echo.Context) error {
	definition, err := h.definition(c)
	if err != nil {
		return err
	}
	return submit(c, definition.Version, func(problem problems.Problem) (catalog.Definition, error) {
		return h.catalog.EditProblem(c.Request().Context(), site.Actor(c), definition.Slug, baseVersion(c), problem)
	})
}

func baseVersion(c echo.Context) int {
	base, _ := strconv.Atoi(c.Request().PostForm.Get("version")) // the use case refuses zero
	return base
}

// submit does what the pressed button asks: it saves the form, or shows it again in a new shape.
func submit(c echo.Context, version catalog.Version, save func(problems.Problem) (catalog.Definition, error)) error {
	view := posted(c, version)
	if err := view.TakeUploads(c.Request()); err != nil {
		return refuseFormWith(c, view, err, "The upload was refused. Fix the following, and choose the files again:")
	}
	if action := view.Get("do"); action != "" && action != "continue" || codefiles.Adds(view.Values) {
		view.Press(action)
		return renderForm(c, view)
	}
	return saveForm(c, view, save)
}

func saveForm(c echo.Context, view formView, save func(problems.Problem) (catalog.Definition, error)) error {
	if !view.isNew() {
		if err := refuseStaleEdit(c, view.Form); err != nil {
			return refuseFormWith(c, view, err, "The problem was changed after you opened this form. What you typed is kept. Check these fields, and save again:")
		}
	}
	view.DropBlanks()
	problem, unread := view.ProblemToSave()
	if len(unread) > 0 {
		return refuseForm(c, view, &fault.Error{Code: fault.Invalid, Details: unread})
	}
	saved, err := save(problem)
	if err != nil {
		return refuseForm(c, view, err)
	}
	next := "edit"
	if view.Get("do") == "continue" {
		next = string(view.nextStep())
	}
	return site.RedirectScript(c, path(saved.Slug, next), savedMessage(saved))
}

func savedMessage(saved catalog.Definition) string {
	message := fmt.Sprintf("Saved as version %d.", saved.Number)
	if saved.Recomputed > 0 {
		message += fmt.Sprintf(" The expected answer of %s changed.", ui.Count(saved.Recomputed, "test"))
	}
	if len(saved.Unfit) > 0 {
		message += fmt.Sprintf(" This edit set aside %s. Step 3 says why, and how to undo that.", ui.Count(len(saved.Unfit), "test"))
	}
	return message
}
