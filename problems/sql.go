package problems

// SQL is what a problem has when its submissions are queries. Such a problem has the TextSignature.
type SQL struct {
	Schema string `json:"schema"`
	// Ordered makes the order of rows count.
	Ordered bool `json:"ordered,omitempty"`
}
