// Package browsertest drives Chromium through the pages as a person would: by the words on them.
//
// It needs chromium on the PATH (or GAVEL_CHROMIUM) and axe-core from "npm ci" in web/assets.
// If GAVEL_SCREENSHOTS names a folder, every audited page is saved there.
package browsertest

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/chromedp"
)

// stepTimeout ends a step that waits for something that will never appear. It leaves room for a busy machine.
const stepTimeout = 45 * time.Second

// Browser is one tab with its own cookies. A step that fails ends the test.
type Browser struct {
	t       testing.TB
	ctx     context.Context
	baseURL string

	withoutScripts bool

	mutex      sync.Mutex
	complaints []string
}

// New starts a browser for the site at baseURL. When the test ends, it fails if a page broke its content security
// policy.
func New(t testing.TB, baseURL string) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// Fewer renderers save processor time. The back/forward cache stays on, since people's Back uses it.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,RenderDocument,SpareRendererForSitePerProcess"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"))
	// Debian's build without a user interface starts several times faster. Failing that, chromedp finds a browser.
	shell, _ := exec.LookPath("chromium-headless-shell")
	if path := cmp.Or(os.Getenv("GAVEL_CHROMIUM"), shell); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root otherwise
	}
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &Browser{t: t, ctx: ctx, baseURL: baseURL}
	t.Cleanup(func() {
		closeTab()
		stopBrowser()
		b.mutex.Lock()
		defer b.mutex.Unlock()
		for _, complaint := range b.complaints {
			t.Errorf("the browser complained: %s", complaint)
		}
	})
	if err := chromedp.Listen(ctx, b.noteComplaint); err != nil {
		t.Fatalf("start Chromium (install it, or set GAVEL_CHROMIUM): %v", err)
	}
	b.show(wide)
	return b
}

func (b *Browser) noteComplaint(event any) {
	if added, ok := event.(*log.EventEntryAdded); ok && strings.Contains(added.Entry.Text, "Content Security Policy") {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.complaints = append(b.complaints, added.Entry.Text)
	}
}

// DisableJavaScript stops pages from running scripts.
func (b *Browser) DisableJavaScript() {
	b.t.Helper()
	b.withoutScripts = true
	b.allowScripts(false)
}

func (b *Browser) allowScripts(allowed bool) {
	b.t.Helper()
	b.step("turn JavaScript on or off", func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: !allowed})
		return err
	})
}

func (b *Browser) step(what string, do func(context.Context) error) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, stepTimeout)
	defer cancel()
	if err := do(ctx); err != nil {
		b.t.Fatalf("%s: %v", what, err)
	}
}

func run[T any](b *Browser, what string, action chromedp.Action[T]) (result T) {
	b.t.Helper()
	b.step(what, func(ctx context.Context) (err error) {
		result, err = chromedp.Run(ctx, action)
		return err
	})
	return result
}
