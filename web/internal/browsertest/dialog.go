package browsertest

import (
	"context"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// LeaveWithoutAsking agrees whenever a page asks whether to leave it.
func (b *Browser) LeaveWithoutAsking() {
	b.t.Helper()
	b.step("listen for dialogs", func(context.Context) error {
		return chromedp.Listen(b.ctx, func(event any) {
			if _, ok := event.(*page.EventJavascriptDialogOpening); ok {
				go chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true}) //nolint:errcheck // the step that waits on the dialog fails
			}
		})
	})
}
