package browsertest

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

// Set gives the field with this name a value, as typing or choosing would. It waits for the field to appear.
func (b *Browser) Set(name, value string) {
	b.t.Helper()
	b.Focus(fmt.Sprintf("form:not([inert]) [name=%q]", name))
	run(b, "set "+name, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{
		const field = document.getElementsByName(%q)[0];
		field.value = %q;
		for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
	}`, name, value)))
}

func editorOf(name string) string {
	return fmt.Sprintf(`document.getElementById(%q).shadowRoot.querySelector(".cm-content")`, name)
}

// PasteCodeInto is PasteCode for a page of several editors. Name is that of the field which the editor stands for.
func (b *Browser) PasteCodeInto(name, code string) {
	b.t.Helper()
	b.pasteInto(editorOf(name), code)
}

// CodeOf returns the text of the editor that stands for a field.
func (b *Browser) CodeOf(name string) string {
	b.t.Helper()
	return run(b, "read "+name, chromedp.Evaluate[string](editorOf(name)+".innerText"))
}

// SignIn starts afresh at a page that asks for signing in, and answers it.
func (b *Browser) SignIn(username, password, path string) {
	b.t.Helper()
	b.ForgetCookies()
	b.Visit(path)
	b.Fill("Username", username)
	b.Fill("Password", password)
	b.PressEnter()
}
