package sandbox

import (
	"errors"
	"fmt"
	"strconv"
)

// newCgroup returns a cgroup that no process has been in.
func (t *cgroupTree) newCgroup(limits Limits) (c *cgroup, err error) {
	if c = t.takeSpare(); c == nil {
		c, err = t.makeCgroup()
	}
	if err == nil {
		err = c.limit(limits)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("sandbox: making a cgroup: %w", err), c.remove())
	}
	return c, nil
}

// makeCgroup returns the cgroup even with an error, to be removed.
func (t *cgroupTree) makeCgroup() (*cgroup, error) {
	c := &cgroup{tree: t, folders: t.folders.child(strconv.FormatUint(t.made.Add(1), 10))}
	return c, c.create()
}

func (t *cgroupTree) takeSpare() *cgroup {
	select {
	case c := <-t.spare:
		return c
	default:
		return nil
	}
}

// makeSpare makes the next run's cgroup while this run goes on.
func (t *cgroupTree) makeSpare() {
	t.background.Go(func() {
		c, err := t.makeCgroup()
		if err == nil { // otherwise newCgroup meets the same error, and reports it
			select {
			case t.spare <- c:
				return
			default:
			}
		}
		_ = c.remove()
	})
}
