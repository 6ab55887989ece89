id: go
name: Go
extensions: [.go]
# The Go package compiles, against standard packages that it has built ahead.
run: ["{program}"]
extra_memory_mb: 32
slow_to_fill: true
probe: |
  package main
  import "os"
  func main() { os.Stdout.WriteString("ok\n") }
starter: |
  package main

  import (
  	"bufio"
  	"os"
  )

  var (
  	in  = bufio.NewReader(os.Stdin)
  	out = bufio.NewWriter(os.Stdout)
  )

  func main() {
  	defer out.Flush()
  	// Import fmt. Read with fmt.Fscan(in, &n), and print the answer with fmt.Fprintln(out, n).

  }
