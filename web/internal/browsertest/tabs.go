package browsertest

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

// NewTab opens another tab of the same browser, with its cookies and storage.
func (b *Browser) NewTab() *Browser {
	b.t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx)
	b.t.Cleanup(closeTab)
	if err := chromedp.Listen(ctx, b.noteComplaint); err != nil {
		b.t.Fatalf("open a tab: %v", err)
	}
	tab := &Browser{t: b.t, ctx: ctx, baseURL: b.baseURL}
	tab.show(wide)
	return tab
}

// Store puts a value into the site's local storage.
func (b *Browser) Store(key, value string) {
	b.t.Helper()
	run(b, "store "+key, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`localStorage.setItem(%q, %q)`, key, value)))
}

// SetAttribute changes an attribute of what a CSS selector finds.
func (b *Browser) SetAttribute(selector, name, value string) {
	b.t.Helper()
	run(b, "set "+name, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`document.querySelector(%q).setAttribute(%q, %q)`, selector, name, value)))
}
