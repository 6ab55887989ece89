#!/bin/sh
# The first process of the guest that .tools/guard-v2 starts.
export PATH=/bin
if [ ! -d /proc ]; then
	# pivot_root cannot leave the initial file system, so move to another.
	busybox mkdir /new
	busybox mount -t tmpfs -o mode=755 none /new
	busybox cp -a /bin /guard /init /lib* /usr /new
	busybox mkdir /new/proc /new/sys /new/dev /new/tmp /new/etc
	exec busybox switch_root /new /init
fi
busybox mount -t proc none /proc
busybox --install -s /bin
mount -t sysfs none /sys
mount -t devtmpfs none /dev
mount -t cgroup2 -o nsdelegate none /sys/fs/cgroup
chmod 1777 /tmp
ip link set lo up
echo 'student:x:1000:1000::/:/bin/sh' >/etc/passwd
echo '+memory +pids' >/sys/fs/cgroup/cgroup.subtree_control
export SANDBOX_TEST_GUARD=/guard/guard
verdict='all passed'

# The worker service of docker-compose.yml: its own view of cgroups, read-only until it remounts them, and few capabilities.
cat >/guard/container <<'END'
set -e
umount /sys/fs/cgroup
mount -t cgroup2 none /sys/fs/cgroup
mount -o remount,bind,ro /sys/fs/cgroup
mount -t tmpfs none /tmp
mount -o remount,bind,ro /
exec /usr/bin/setpriv --no-new-privs --bounding-set=-all,+sys_admin,+setuid,+setgid,+kill,+dac_override,+fowner \
	sh -c 'mount -o remount,bind,rw /sys/fs/cgroup && exec /guard/tests -test.run=^TestGuard'
END

# suite MODE USER OWNER runs the suite as USER, alone in a new cgroup that belongs to OWNER.
suite() {
	group=$(mktemp -d /sys/fs/cgroup/suite.XXXXXX)
	chmod 755 "$group"
	chown "$3" "$group" "$group/cgroup.procs" "$group/cgroup.subtree_control"
	echo "guard-v2: Linux $(uname -r), $1, as $2"
	(
		echo 0 >"$group/cgroup.procs"
		export SANDBOX_TEST_MODE="$1"
		if [ "$2" = root ]; then exec /guard/tests -test.run=^TestGuard; fi
		if [ "$2" = container ]; then exec /usr/bin/unshare --cgroup --mount sh /guard/container; fi
		exec su "$2" -c 'exec /guard/tests -test.run=^TestGuard'
	) || verdict=failed
	if find "$group" -name 'gavel-runs-*' | grep .; then verdict=failed; fi
}
suite 'root, cgroup v2' root 0
suite 'user namespaces, cgroup v2' student 1000
suite 'user namespaces, no cgroups' student 0
suite 'root, cgroup v2' container 0
echo "guard-v2: $verdict"
reboot -f
