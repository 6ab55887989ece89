package browsertest

import (
	"context"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Drop drags a file or a folder onto the page.
func (b *Browser) Drop(path string) {
	b.t.Helper()
	const copying = 1
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copying}
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		b.step("drop "+path, func(ctx context.Context) error {
			_, err := chromedp.Call(ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 100, Y: 200, Data: data})
			return err
		})
	}
}
