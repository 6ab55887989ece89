package javascript

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gavel/judge/languages/kit"
)

// Under any flag for V8, Node refuses the compiled code of its own modules, and starts slowly.
// A snapshot made under the same flags has code that fits them. It holds nothing of any program.
const snapshotName = "/start.blob"

func (t toolchain) node(stackKB int64, args ...string) []string {
	return slices.Concat([]string{kit.Boxed(t.executable)}, heapFlags, []string{fmt.Sprint("--stack-size=", stackKB), "--v8-pool-size=1"}, args)
}

func (t toolchain) fromSnapshot(folder string, args ...string) []string {
	return append(t.node(stackKB, "--snapshot-blob", folder+snapshotName), args...)
}

// makeSnapshot leaves none where this Node cannot make one.
func (t toolchain) makeSnapshot(ctx context.Context, w *kit.Workshop) error {
	_, err := w.Run(ctx, nil, t.fromSnapshot(kit.PreparedDir, "--build-snapshot", kit.PreparedDir+"/snapshot.js")...)
	if _, refused := errors.AsType[*kit.Rejection](err); refused {
		return nil
	}
	return err
}
