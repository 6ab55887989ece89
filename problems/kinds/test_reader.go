package kinds

import "gavel/problems/signatures"

// TestReader is a kind whose authors keep a test in a file of its own format.
type TestReader interface {
	// ReadTest gives no input for a file of another format. Its error is for the file's author.
	ReadTest(file []byte, encoding string) (signatures.Input, error)
}
