package kit

import "context"

// RunAll is Run for each command in turn, until one fails.
func (w *Workshop) RunAll(ctx context.Context, commands ...[]string) error {
	for _, command := range commands {
		if _, err := w.Run(ctx, nil, command...); err != nil {
			return err
		}
	}
	return nil
}
