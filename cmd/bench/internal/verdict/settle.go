package verdict

import (
	"fmt"
	"os"
	"time"
)

const (
	settleWindow = 200 * time.Millisecond
	// idleTicks is a fifth of one core's hundredths of a second in the window.
	idleTicks = 4
)

// settle waits for an idle machine, so that what one side does after its verdict is not charged to the other.
func settle(patience time.Duration) {
	for began := time.Now(); time.Since(began) < patience; {
		before := busyTicks()
		time.Sleep(settleWindow)
		if busyTicks()-before <= idleTicks {
			return
		}
	}
}

func busyTicks() int {
	stat, _ := os.ReadFile("/proc/stat") // without it, the machine looks idle
	var user, nice, system int
	_, _ = fmt.Sscanf(string(stat), "cpu %d %d %d", &user, &nice, &system)
	return user + nice + system
}
