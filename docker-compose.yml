# Gavel with Postgres. There is no default password:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
#   echo "GAVEL_WORKER_PASSWORD=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --wait
#   docker compose logs gavel      # shows the link that creates the first administrator
#
# Other settings also go in .env; see docs/deployment.md.
name: gavel

services:
  gavel:
    build: .
    command: [serve, --workers, "0"]
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      # The password stays out of the URL, so that it may hold any character.
      DATABASE_URL: postgres://gavel@postgres:5432/gavel?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a database password and put it in .env}
      # The server sets up the workers' role with it.
      GAVEL_WORKER_PASSWORD: &worker-password ${GAVEL_WORKER_PASSWORD:?choose a second password, for the workers, and put it in .env}
      # A proxy on the host connects from the network's gateway, so GAVEL_TRUSTED_PROXY=127.0.0.1 must mean that.
      GAVEL_HOST_IS_GATEWAY: "true"
      # Without a value, each of these is passed on only if it is set.
      GAVEL_PUBLIC_URL:
      GAVEL_ADMIN_TOKEN:
      GAVEL_SECRET_KEY:
      GAVEL_SIGNUP:
      GAVEL_OIDC_ISSUER:
      GAVEL_OIDC_CLIENT_ID:
      GAVEL_OIDC_CLIENT_SECRET:
      GAVEL_OIDC_LABEL:
      GAVEL_OIDC_USERNAME_CLAIM:
      GAVEL_OIDC_DOMAIN:
      GAVEL_TRUSTED_PROXY:
      GAVEL_SUBMISSIONS_PER_MINUTE:
      GAVEL_WEBHOOK_ALLOW:
      GAVEL_METRICS_LISTEN:
      GAVEL_JUDGE0_MAX_CPU_TIME_LIMIT:
      GAVEL_JUDGE0_MAX_CPU_EXTRA_TIME:
      GAVEL_JUDGE0_MAX_WALL_TIME_LIMIT:
      GAVEL_JUDGE0_MAX_MEMORY_LIMIT:
      GAVEL_JUDGE0_MAX_STACK_LIMIT:
      GAVEL_JUDGE0_MAX_FILE_SIZE:
      GAVEL_JUDGE0_MAX_PROCESSES:
      GAVEL_JUDGE0_MAX_NUMBER_OF_RUNS:
      GAVEL_JUDGE0_MAX_QUEUE_SIZE:
      GAVEL_JUDGE0_MAX_AGE:
      GAVEL_KEEP_RUNS:
      GAVEL_KEEP_EVENTS:
      GAVEL_KEEP_IDEMPOTENCY_KEYS:
      GAVEL_LOG_FORMAT:
      GAVEL_LOG_LEVEL:
    ports:
      - ${GAVEL_PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - secret-key:/var/lib/gavel # opens webhooks' secrets, so it is kept from the database and the workers
    healthcheck:
      test: ["CMD", "gavel", "health"]
      interval: 10s
      timeout: 6s
      start_period: 60s
    stop_grace_period: 40s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  # Only this service runs submitted code. It publishes no port. docs/sandbox.md explains its privileges.
  worker:
    build: .
    restart: unless-stopped
    depends_on:
      gavel:
        condition: service_healthy
    environment:
      DATABASE_URL: postgres://gavel_worker_gavel@postgres:5432/gavel?sslmode=disable
      PGPASSWORD: *worker-password
      GAVEL_CACHE_DIR: /var/cache/gavel
      GAVEL_WORKERS:
      GAVEL_LANGUAGES:
      GAVEL_LOG_FORMAT:
      GAVEL_LOG_LEVEL:
    # Docker mounts the container's own cgroup read-only, and each run needs a new one below it.
    entrypoint:
      - sh
      - -c
      - |
        for folder in /sys/fs/cgroup /sys/fs/cgroup/memory /sys/fs/cgroup/pids /sys/fs/cgroup/cpuacct; do
          if mountpoint -q "$$folder"; then mount -o remount,bind,rw "$$folder"; fi
        done
        exec gavel "$$@"
      - sh
    command: [worker]
    cgroup: private # it sees no cgroup but its own
    user: "0" # Docker grants capabilities only to root
    cap_drop: [ALL]
    cap_add:
      - SYS_ADMIN # makes each box's namespaces and mounts
      - SETUID # runs programs as a user without privileges
      - SETGID # and in a group without any
      - KILL # stops that user's programs
      - DAC_OVERRIDE # reads and removes that user's files
      - FOWNER # removes them from sticky folders too
    security_opt:
      - no-new-privileges:true
      - seccomp=unconfined # Docker's filter forbids pivot_root; programs get Gavel's stricter one
      - apparmor=unconfined # Docker's profile forbids every mount
    read_only: true
    tmpfs: [/tmp]
    volumes:
      - toolchain-cache:/var/cache/gavel
    healthcheck:
      test: ["CMD", "gavel", "health", "--worker"]
      interval: 10s
      timeout: 6s
      start_period: 180s # a first start prepares the toolchains
    stop_grace_period: 60s

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: gavel
      POSTGRES_DB: gavel
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8 --data-checksums
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image opens only once its first-run set-up is over.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=gavel", "--dbname=gavel"]
      interval: 3s
      timeout: 3s
      start_period: 60s
    shm_size: 256mb
    stop_grace_period: 60s

volumes:
  database:
  secret-key:
  toolchain-cache:
