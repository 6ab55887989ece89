package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

const codeMirror = `document.querySelector(".code-box").shadowRoot.querySelector(".cm-content")`

// Press presses a key where the focus is.
func (b *Browser) Press(key string, modifiers ...chromedp.Modifier) {
	b.t.Helper()
	run(b, "press a key", chromedp.KeyEvent(key, chromedp.KeyModifiers(modifiers...)))
}

// PasteCode puts code into the editor in place of what it held, and leaves the focus there.
func (b *Browser) PasteCode(code string) {
	b.t.Helper()
	b.pasteInto(codeMirror, code)
}

func (b *Browser) pasteInto(editor, code string) {
	b.t.Helper()
	run(b, `focus the editor (run "make bundle" if there is none)`, chromedp.Evaluate[chromedp.Void](editor+".focus()"))
	b.Press("a", chromedp.ModifierCtrl)
	quoted, _ := json.Marshal(code) // a string always encodes
	run(b, "paste", chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", %s);
		%s.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
	}`, quoted, editor)))
}

// Code returns the lines that the editor shows.
func (b *Browser) Code() string {
	b.t.Helper()
	return run(b, "read the editor", chromedp.Evaluate[string](`Array.from(`+codeMirror+`.children, line => line.textContent).join("\n")`))
}

// Focused returns the tag of the element that has the focus, in lower case.
func (b *Browser) Focused() string {
	b.t.Helper()
	return run(b, "find the focus", chromedp.Evaluate[string](`document.activeElement.localName`))
}

// Await waits until the page shows a text, even if it takes a new page to show it. Case is ignored.
func (b *Browser) Await(text string) {
	b.t.Helper()
	b.step(fmt.Sprintf("wait for %q", text), func(ctx context.Context) error {
		var last string
		for {
			// Reading fails while one page gives way to the next.
			if shown, err := chromedp.Run(ctx, chromedp.Evaluate[string](`document.readyState == "complete" ? document.body.innerText : ""`)); err == nil {
				last = shown
			}
			if strings.Contains(strings.ToLower(last), strings.ToLower(text)) {
				return nil
			}
			select {
			case <-ctx.Done():
				return fmt.Errorf("the page shows:\n%s", last)
			case <-time.After(25 * time.Millisecond):
			}
		}
	})
}

// ForgetCookies is what the end of a session looks like from the browser.
func (b *Browser) ForgetCookies() {
	b.t.Helper()
	b.step("forget the cookies", func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, network.ClearBrowserCookies, struct{}{})
		return err
	})
}

// SetOffline cuts the browser off from the site, or connects it again.
func (b *Browser) SetOffline(offline bool) {
	b.t.Helper()
	var blocked network.SetBlockedURLsParams
	if offline {
		blocked.URLPatterns = []*network.BlockPattern{{URLPattern: b.baseURL + "/*", Block: true}}
	}
	b.step("set the connection", func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, network.SetBlockedURLs, blocked)
		return err
	})
}
