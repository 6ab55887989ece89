package problems

// SQL is what a problem has when its submissions are queries. Such a problem has the TextSignature: an input is the
// statements that fill the tables, and an answer is rows as package sqlite formats them.
type SQL struct {
	Schema string `json:"schema"`
	// Ordered makes the order of rows count.
	Ordered bool `json:"ordered,omitempty"`
}

const (
	// SQLLanguage is the one language of such problems. No other kind takes it.
	SQLLanguage = "sql"
	// MaxSchemaBytes bounds a Schema.
	MaxSchemaBytes = 256 << 10
)
