package main

import "fmt"

func main() {
	var name string
	var a, b, sum int
	fmt.Print("Name: ")
	fmt.Scanln(&name)
	fmt.Printf("Hello, %s\nTwo: ", name)
	fmt.Scan(&a, &b)
	fmt.Println(a + b)
	for {
		fmt.Print("> ")
		if _, err := fmt.Scan(&a); err != nil {
			break
		}
		sum += a
	}
	fmt.Println(sum)
}
