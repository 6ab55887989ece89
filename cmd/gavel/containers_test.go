package main

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"gavel/store/storetest"
)

func TestAWorkersHealthFollowsItsHeartbeat(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("DATABASE_URL="+storetest.URL(t), "GAVEL_LEASE=2s")
	wantText(t, o.run(1, "health", "--worker"), "not ready", "no worker")
	await := func(healthy bool) {
		t.Helper()
		for start := time.Now(); (o.command("health", "--worker").Run() == nil) != healthy; time.Sleep(200 * time.Millisecond) {
			if time.Since(start) > 2*time.Minute {
				t.Fatalf("the worker's health never became %v", healthy)
			}
		}
	}
	worker := o.startWorker()
	await(true)
	must(t, worker.Process.Signal(syscall.SIGSTOP))
	await(false)
}

func TestInAContainerTheHostsProxyIsTheGateway(t *testing.T) {
	t.Parallel()
	const header, local = "Iface\tDestination\tGateway \tFlags\n", "eth0\t000012AC\t00000000\t0001\n"
	for _, c := range []struct{ proxy, routes, want string }{
		{"127.0.0.1/32", local + "eth0\t00000000\t010012AC\t0003\n", "[127.0.0.1/32 172.18.0.1/32] false"},
		{"::1/128", "eth0\t00000000\t0110A8C0\t0003\n" + local, "[::1/128 192.168.16.1/32] false"},
		{"10.0.0.5/32", "eth0\t00000000\t010012AC\t0003\n", "[10.0.0.5/32] false"},
		{"127.0.0.1/32", local, "[] true"},
	} {
		table := filepath.Join(t.TempDir(), "route")
		must(t, os.WriteFile(table, []byte(header+c.routes), 0o600))
		proxies, err := withGateway([]netip.Prefix{netip.MustParsePrefix(c.proxy)}, table)
		if got := fmt.Sprint(proxies, " ", err != nil); got != c.want {
			t.Errorf("%s with the routes\n%sgives %s (%v), want %s", c.proxy, c.routes, got, err, c.want)
		}
	}
}
