package browsertest

import (
	"context"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Visit opens a path of the site, or a whole address.
func (b *Browser) Visit(address string) {
	b.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = b.baseURL + address
	}
	run(b, "visit "+address, chromedp.Navigate(address))
}

// Reload loads the page again.
func (b *Browser) Reload() {
	b.t.Helper()
	run(b, "reload", chromedp.Reload())
}

// Back goes to the page before.
func (b *Browser) Back() {
	b.t.Helper()
	b.load("go back", chromedp.Evaluate[chromedp.Void](`history.back()`))
}

// Focus moves the focus to what a CSS selector finds.
func (b *Browser) Focus(selector string) {
	b.t.Helper()
	run(b, "focus "+selector, chromedp.Focus(chromedp.CSS(selector)))
}

// Click clicks the first link or button in the page's content with this text, and waits for the page it leads to.
func (b *Browser) Click(text string) {
	b.t.Helper()
	b.load("click "+text, chromedp.Click(control(text)))
}

// PressEnter sends the form that has the focus, and waits for the page it leads to.
func (b *Browser) PressEnter() {
	b.t.Helper()
	b.load("press Enter", chromedp.KeyEvent(kb.Enter))
}

// Fill types into the field with this label, in place of what it held.
func (b *Browser) Fill(label, text string) {
	b.t.Helper()
	run(b, "fill "+label, chromedp.Steps(
		chromedp.Focus(labelled(label)),
		chromedp.Evaluate[chromedp.Void](`document.activeElement.value = ""`),
		chromedp.KeyEvent(text),
	))
}

// Upload chooses a file in the field with this label.
func (b *Browser) Upload(label, path string) {
	b.t.Helper()
	run(b, "upload to "+label, chromedp.SetUploadFiles(labelled(label), []string{path}))
}

// Toggle clicks what a CSS selector finds, without leaving the page: a radio button, a checkbox or a summary.
func (b *Browser) Toggle(selector string) {
	b.t.Helper()
	run(b, "toggle "+selector, chromedp.Click(chromedp.CSS(selector)))
}

// Texts returns the text of everything that a CSS selector finds.
func (b *Browser) Texts(selector string) []string {
	b.t.Helper()
	return run(b, "read "+selector,
		chromedp.Evaluate[[]string](fmt.Sprintf(`Array.from(document.querySelectorAll(%q), e => e.innerText)`, selector)))
}

// InSight reports whether the middle of what a CSS selector finds is in the window, and neither covered nor scrolled away.
func (b *Browser) InSight(selector string) bool {
	b.t.Helper()
	return run(b, "look for "+selector, chromedp.Evaluate[bool](fmt.Sprintf(`{
		const element = document.querySelector(%q), { x, y, width, height } = element.getBoundingClientRect();
		element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	}`, selector)))
}

// See ends the test unless the page shows each text. Case is ignored, since styles change it.
func (b *Browser) See(texts ...string) {
	b.t.Helper()
	shown := b.Texts("body")[0]
	for _, text := range texts {
		if !strings.Contains(strings.ToLower(shown), strings.ToLower(text)) {
			b.t.Fatalf("the page does not show %q:\n%s", text, shown)
		}
	}
}

func (b *Browser) load(what string, trigger chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.step(what, func(ctx context.Context) error {
		_, err := chromedp.RunResponse(ctx, trigger)
		return err
	})
}

func labelled(label string) string {
	return fmt.Sprintf(`//*[@id=//label[normalize-space()=%q]/@for]`, label)
}

func control(text string) string {
	return fmt.Sprintf(`//main//*[self::a or self::button][normalize-space()=%q]`, text)
}
