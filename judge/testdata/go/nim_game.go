package main

import "fmt"

func canWinNim(n int) bool { return n%4 != 0 }

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(canWinNim(n))
}
// problem: nim-game
