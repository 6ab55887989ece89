# Gavel with Postgres. There is no default password:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
#   docker compose up --build --wait
#   docker compose logs gavel      # shows the link that creates the first administrator
#
# Other settings also go in .env; see docs/deployment.md.
name: gavel

services:
  gavel:
    build: .
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      # The password stays out of the URL, so that it may hold any character.
      DATABASE_URL: postgres://gavel@postgres:5432/gavel?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a database password and put it in .env}
      # Without a value, each of these is passed on only if it is set.
      GAVEL_PUBLIC_URL:
      GAVEL_ADMIN_TOKEN:
      GAVEL_SIGNUP:
      GAVEL_TRUSTED_PROXY:
      GAVEL_SUBMISSIONS_PER_MINUTE:
      GAVEL_LOG_FORMAT:
      GAVEL_LOG_LEVEL:
    ports:
      - ${GAVEL_PUBLISH:-127.0.0.1:8080}:8080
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
