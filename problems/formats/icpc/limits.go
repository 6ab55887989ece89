package icpc

// MaxArchiveBytes is the size of the largest zip that is read.
const MaxArchiveBytes = 512 << 20

// Limits on a package, as a zip or as a folder.
const (
	maxEntries       = 50_000
	maxExpandedBytes = 4 << 30 // a file counts once for each link to it
	maxFileBytes     = 1 << 30
	maxDepth         = 32
	maxPathBytes     = 1 << 10
	maxLinkHops      = 16
	maxTests         = 20_000
	maxSolutions     = 500

	// Test data can be very regular, so only a zip that expands to much must do so at a usual ratio.
	freeExpansionBytes = 256 << 20
	maxExpansion       = 250

	// These bound what is held in memory.
	maxSettingsBytes = 1 << 20 // one YAML file, statement or hint
	maxExtrasBytes   = 4 << 20 // gavel.yaml, which may list every test
	maxProgramBytes  = 4 << 20
	maxHeldBytes     = 32 << 20 // all of the above
	maxInlineBytes   = 32 << 20 // of short tests, after which they too are put in Files
	maxParsedBytes   = 64 << 20 // the tests of a function problem
)

// What a judge can give a program.
const (
	minTimeMS   = 50
	maxTimeMS   = 20_000
	minMemoryMB = 32
	maxFactor   = 100 // of a time limit
	maxMemoryMB = 2048
	maxOutputMB = 1024
	maxCodeKB   = 256
	maxHelperMS = 600_000 // a compiler or a validator
)
