package main

import (
	"bytes"
	"fmt"
	"io/ioutil"
	"os"
)

func main() {
	var n int
	text, _ := ioutil.ReadFile("/dev/stdin")
	fmt.Sscan(string(text), &n)
	switch os.Args[1] {
	case "depth":
		fmt.Println(depth(n))
	case "crash":
		fmt.Println(1 / n)
	case "fill":
		fmt.Println(len(bytes.Repeat([]byte{1}, n<<20)))
	default:
		os.Exit(n)
	}
}
