package languages

import (
	"context"
	"errors"

	"gavel/judge/sandbox"
)

// Twin returns the same program in a box of its own, to be called beside this one.
func (p *Program) Twin(ctx context.Context) (*Program, error) {
	if warm := p.warmCopy(ctx); warm != nil {
		return warm, nil
	}
	box, err := p.installation.copyBox(ctx, p.box)
	if err != nil {
		return nil, err
	}
	twin := &Program{installation: p.installation, box: box, launch: p.launch, limits: p.limits, data: p.data}
	if p.launch.Resident {
		if err := twin.start(ctx); err != nil {
			twin.Close()
			return nil, err
		}
	}
	return twin, nil
}

// Twin returns the same program in a box of its own, to be run beside this one. It must not have been built by scripts.
func (e *Executable) Twin(ctx context.Context) (*Executable, error) {
	box, err := e.installation.copyBox(ctx, e.box)
	if err != nil {
		return nil, err
	}
	twin := *e
	twin.box = box
	return &twin, nil
}

func (i *Installation) copyBox(ctx context.Context, original *sandbox.Box) (*sandbox.Box, error) {
	box, err := i.newBox(ctx)
	if err != nil {
		return nil, err
	}
	if err := original.CopyTo(box); err != nil {
		return nil, errors.Join(err, box.Close())
	}
	return box, nil
}
