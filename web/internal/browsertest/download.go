package browsertest

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Download clicks the link or button with this text, and returns the file that the browser saves.
func (b *Browser) Download(text string) (content []byte) {
	b.t.Helper()
	folder := b.t.TempDir()
	b.step("download "+text, func(ctx context.Context) error {
		saved := make(chan string, 1)
		err := chromedp.Listen(ctx, func(event any) {
			if progress, ok := event.(*browser.EventDownloadProgress); ok && progress.State == browser.DownloadProgressStateCompleted {
				select {
				case saved <- progress.GUID:
				default:
				}
			}
		})
		if err != nil {
			return err
		}
		if _, err := chromedp.Call(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
			Behavior: "allowAndName", DownloadPath: folder, EventsEnabled: new(true),
		}); err != nil {
			return err
		}
		if _, err := chromedp.Run(ctx, chromedp.Click(control(text))); err != nil {
			return err
		}
		select {
		case name := <-saved:
			content, err = os.ReadFile(filepath.Join(folder, name))
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	})
	return content
}
