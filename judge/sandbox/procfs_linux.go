package sandbox

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// clockTick is the unit of the times in /proc/PID/stat.
const clockTick = 10 * time.Millisecond

// readAt reads one of the kernel's small files.
func readAt(folder int, name string) (string, error) {
	fd, err := unix.Openat(folder, name, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return "", err
	}
	defer closeAll([]int{fd})
	var buffer [8192]byte
	for {
		n, err := unix.Read(fd, buffer[:])
		if !errors.Is(err, unix.EINTR) {
			return string(buffer[:max(n, 0)]), err
		}
	}
}

// field returns the number that follows key at the start of a line, or 0.
func field(text, key string) int64 {
	for line := range strings.Lines(text) {
		if rest, found := strings.CutPrefix(line, key); found && strings.IndexAny(rest, " \t") == 0 {
			return number(strings.TrimSuffix(rest, "kB\n"))
		}
	}
	return 0
}

func number(text string) int64 {
	n, _ := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return n
}

// numberedEntries lists the processes in /proc or the threads of a process; none if that has gone.
func numberedEntries(parent int, name string) []string {
	folder, names, err := list(parent, name)
	if err != nil {
		return nil
	}
	_ = folder.Close()
	return slices.DeleteFunc(names, func(name string) bool { return name[0] < '0' || name[0] > '9' })
}

type processStat struct {
	zombie, asleep   bool
	threads          int64
	cpu, childrenCPU time.Duration // the latter of the children it has reaped
}

// readStat takes a process that has gone for a zombie.
func readStat(proc int, process string) processStat {
	text, _ := readAt(proc, process+"/stat")
	// The fields follow the process's name, which may hold anything.
	fields := strings.Fields(text[strings.LastIndexByte(text, ')')+1:])
	if len(fields) < 18 {
		return processStat{zombie: true}
	}
	return processStat{
		zombie:      fields[0] == "Z",
		asleep:      fields[0] == "S",
		threads:     number(fields[17]),
		cpu:         time.Duration(number(fields[11])+number(fields[12])) * clockTick,
		childrenCPU: time.Duration(number(fields[13])+number(fields[14])) * clockTick,
	}
}

// programs lists a box's processes but its init, oldest first.
func programs(proc int) []string {
	return slices.DeleteFunc(numberedEntries(proc, "."), func(pid string) bool { return pid == "1" })
}
