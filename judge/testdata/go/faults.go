func fail(items []int) int {
	fmt.Print("before")
	return items[3]
}

var calls float64

func depth(n int) int {
	var frame [100]int
	if n == 0 {
		return 0
	}
	frame[n&63] = 1
	return depth(n-1) + frame[n&63]
}

func misbehave(mode int) float64 {
	switch mode {
	case 0:
		calls++
		return calls
	case 1:
		fmt.Print("false\x00\xfe")
	case 2:
		fmt.Println("leaving")
		os.Exit(0)
	case 3:
		fail(nil)
	case 4:
		return float64(depth(10_000)) / 10_000
	case 5:
		depth(-1)
	case 6:
		for i := 0; i < 200_000; i++ {
			fmt.Println(strings.Repeat("x", 1000))
		}
	case 7:
		return float64(bytes.Repeat([]byte{1}, 600_000_000)[mode])
	case 8:
		for start := time.Now(); time.Since(start) < time.Minute; {
		}
	case 9:
		return math.NaN()
	}
	return 1
}
