# `docker compose up` serves on this machine only. It needs Compose 2.24 or later. See also docs/operators.md.
#
# Settings go in a .env file beside this one, with single quotes around a value that has a $ or a #:
#
#   POSTGRES_PASSWORD='a/long%pa$$word#1'
#   ADMIN_KEY=a-long-random-key
#
# Then run `docker compose up -d`, which also gives a changed password to the existing database.
# PORT is the port that is published on 127.0.0.1. HOST, DATABASE_URL and DATA_DIR have no effect in .env.
services:
  wild-die:
    build: .
    init: true
    restart: unless-stopped
    # Docker would kill the service after 10 s, before its own deadline for a shutdown.
    stop_grace_period: 20s
    ports:
      - '127.0.0.1:${PORT:-3000}:${PORT:-3000}'
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: ${PORT:-3000}
      # The password stays out of the URL, where some characters would need escaping.
      DATABASE_URL: postgres://wild_die@postgres/wild_die
      PGPASSWORD: ${POSTGRES_PASSWORD:-wild-die}
      # These may also come from the shell. OPEN_SIGNUP counts only while ADMIN_KEY is empty.
      ADMIN_KEY: ${ADMIN_KEY:-}
      OPEN_SIGNUP: ${OPEN_SIGNUP:-true}
      PUBLIC_ROLLS: ${PUBLIC_ROLLS:-true}
      SIGNING_KEY: ${SIGNING_KEY:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wild_die
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-wild-die}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Healthy means that the service can log in. The image sets the password only on an empty volume, so a failed
      # login sets it again, through the local socket, which needs none. The next check then passes.
      test:
        - CMD-SHELL
        - |
          PGPASSWORD="$$POSTGRES_PASSWORD" psql -h postgres -U wild_die -c 'SELECT 1' && exit 0
          echo "ALTER ROLE wild_die PASSWORD :'password'" | psql -U wild_die -v password="$$POSTGRES_PASSWORD"
          exit 1
      interval: 3s
      retries: 20

volumes:
  postgres:
