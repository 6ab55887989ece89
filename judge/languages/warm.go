package languages

import (
	"context"
	"os"
	"reflect"
	"sync"

	"gavel/judge/languages/kit"
	"gavel/judge/sandbox"
)

// warmDrivers is one for a program and one for its twin.
const warmDrivers = 2

// warmth holds runtimes that were started ahead. Each has its own box, has seen no submission, and serves only one.
type warmth struct {
	filling sync.Mutex

	mu       sync.Mutex
	cache    os.FileInfo // the folder that their boxes have mounted
	compiler *kit.Workshop
	drivers  []*Program
	// Drivers are started as the last one was, which the next is likely to be.
	launch kit.Launch
	limits sandbox.Limits
}

// Warm starts the runtimes that the next submission would wait for. If it cannot, that one starts its own.
func (i *Installation) Warm(ctx context.Context) {
	if !i.warm.filling.TryLock() {
		return
	}
	defer i.warm.filling.Unlock()
	for range warmDrivers {
		i.warmDriver(ctx)
	}
	if rehearser, ok := i.toolchain.(kit.Rehearser); ok {
		i.warmCompiler(ctx, rehearser.Rehearsal())
	}
}

func (i *Installation) warmDriver(ctx context.Context) {
	w := i.lockWarmth()
	defer w.mu.Unlock()
	if !w.launch.Waits || len(w.drivers) == warmDrivers {
		return
	}
	box, err := i.newBox(ctx)
	if err != nil {
		return
	}
	p := &Program{installation: i, box: box}
	if p.driver, err = startDriver(ctx, box, w.launch, w.limits); err != nil {
		p.Close()
		return
	}
	w.drivers = append(w.drivers, p)
}

func (i *Installation) warmCompiler(ctx context.Context, command []string) {
	w := i.lockWarmth()
	defer w.mu.Unlock()
	if w.compiler != nil {
		return
	}
	shop, err := i.coldWorkshop(ctx)
	if err != nil {
		return
	}
	if shop.Rehearse(ctx, command) != nil {
		_ = shop.Box.Close()
		return
	}
	w.compiler = shop
}

// lockWarmth first drops the runtimes if their cache has been removed or replaced.
func (i *Installation) lockWarmth() *warmth {
	w := &i.warm
	w.mu.Lock()
	if cache, _ := os.Stat(i.cache); !os.SameFile(cache, w.cache) {
		w.dropDrivers()
		if w.compiler != nil {
			_ = w.compiler.Box.Close()
		}
		w.cache, w.compiler = cache, nil
	}
	return w
}

func (w *warmth) dropDrivers() {
	for _, p := range w.drivers {
		p.Close()
	}
	w.drivers = nil
}

// workshop returns an empty box to compile in, with a warm compiler if there is one.
func (i *Installation) workshop(ctx context.Context) (*kit.Workshop, error) {
	w := i.lockWarmth()
	shop := w.compiler
	w.compiler = nil
	w.mu.Unlock()
	if shop != nil && shop.Box.Wipe() == nil {
		return shop, nil
	}
	if shop != nil {
		_ = shop.Box.Close() // It was killed while it waited.
	}
	return i.coldWorkshop(ctx)
}

func (i *Installation) coldWorkshop(ctx context.Context) (*kit.Workshop, error) {
	box, err := i.newBox(ctx)
	return &kit.Workshop{Language: i.Description, Box: box, Limits: compileLimits}, err
}

// warmCopy loads a program into a warm driver. It returns nil on any failure: a cold start tells whose fault that is.
func (p *Program) warmCopy(ctx context.Context) *Program {
	warm := p.installation.takeDriver(p.launch, p.limits)
	if warm == nil {
		return nil
	}
	warm.launch, warm.limits, warm.data = p.launch, p.limits, p.data
	if p.box.CopyTo(warm.box) != nil || warm.awaitReady(ctx) != nil {
		warm.Close()
		return nil
	}
	return warm
}

func (i *Installation) takeDriver(launch kit.Launch, limits sandbox.Limits) *Program {
	if !launch.Waits {
		return nil
	}
	w := i.lockWarmth()
	defer w.mu.Unlock()
	// Of the limits that are set as a process starts, only memory differs between problems.
	if !reflect.DeepEqual([]any{launch.Args, launch.Env, limits.MemoryBytes}, []any{w.launch.Args, w.launch.Env, w.limits.MemoryBytes}) {
		w.dropDrivers()
		w.launch, w.limits = launch, limits
	}
	if len(w.drivers) == 0 {
		return nil
	}
	first := w.drivers[0]
	w.drivers = w.drivers[1:]
	return first
}
