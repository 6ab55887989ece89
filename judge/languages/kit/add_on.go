package kit

import (
	"context"

	"gavel/judge/sandbox"
)

// AddOn is something that a problem may need beside its language, such as a test framework.
type AddOn struct {
	// ID is its language's, a slash and its own, such as python/pytest. Work is routed by it, as by a language's.
	ID, Name string
	// Find looks for it on this machine. It runs at each start, so it must be quick. Its error says what to install.
	Find func(context.Context, Toolchain) (Tools, error)
}

// Tools is a language or an add-on as installed on this machine. It is used concurrently.
type Tools interface {
	// Version is short and for people, such as "Python 3.11.7".
	Version() string
	// Mounts lists what a box needs beyond the system's programs and libraries.
	Mounts() []sandbox.Mount
	// CacheKey changes whenever Prepare's result may: it covers the toolchain, the driver and the flags.
	CacheKey() string
	// Prepare builds what all submissions share, leaving it in PreparedDir. From then on every box has that, read-only:
	// a language's at CacheDir, and an add-on's at AddOnDir. An add-on is prepared when first used.
	Prepare(context.Context, *Workshop) error
}

// AddOnDir is where a box has what an add-on prepared.
const AddOnDir = "/add-on"
