package browsertest

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

//go:embed audit.js
var auditScript string

type display struct {
	name, scheme  string
	width, height int64
}

var (
	wide   = display{"wide", "light", 1200, 800}
	narrow = display{"narrow", "dark", 375, 700}
)

var readAxe = sync.OnceValues(func() ([]byte, error) {
	// Tests run in their package's folder, somewhere below web.
	const script = "assets/node_modules/axe-core/axe.min.js"
	for folder := "."; ; folder = filepath.Join(folder, "..") {
		if _, err := os.Stat(filepath.Join(folder, "assets")); err == nil || strings.Count(folder, "..") > 4 {
			return os.ReadFile(filepath.Join(folder, script))
		}
	}
})

// Audit checks the page on a phone in the dark and on a desk in the light: the test fails on any finding of axe-core,
// and if the page scrolls sideways. Name labels findings and screenshots.
func (b *Browser) Audit(name string) {
	b.t.Helper()
	axe, err := readAxe()
	if err != nil {
		b.t.Fatalf(`run "npm ci" in web/assets: %v`, err)
	}
	if b.withoutScripts { // axe-core needs its timers; the page's own scripts stay unloaded
		b.allowScripts(true)
		defer b.allowScripts(false)
	}
	run(b, "load axe-core", chromedp.Evaluate[chromedp.Void](string(axe)))
	for _, d := range []display{narrow, wide} {
		b.show(d)
		for _, finding := range run(b, "audit "+name, chromedp.Evaluate[[]string](auditScript, chromedp.EvalAwaitPromise)) {
			b.t.Errorf("%s, %s and %s: %s", name, d.name, d.scheme, finding)
		}
		b.screenshot(name + "-" + d.name)
	}
}

func (b *Browser) show(d display) {
	b.t.Helper()
	run(b, "resize", chromedp.EmulateViewport(d.width, d.height))
	b.step("set the colour scheme", func(ctx context.Context) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{
				{Name: "prefers-color-scheme", Value: d.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
			},
		})
		return err
	})
}

func (b *Browser) screenshot(name string) {
	b.t.Helper()
	folder := os.Getenv("GAVEL_SCREENSHOTS")
	if folder == "" {
		return
	}
	const asPNG = 100
	image := run(b, "take a screenshot", chromedp.FullScreenshot(asPNG))
	//nolint:gosec // whoever runs the tests names the folder
	b.step("save the screenshot", func(context.Context) error {
		if err := os.MkdirAll(folder, 0o750); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(folder, name+".png"), image, 0o600)
	})
}
