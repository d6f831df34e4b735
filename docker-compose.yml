# `docker compose up` serves on this machine only. Before opening the port to others, set ADMIN_KEY and
# POSTGRES_PASSWORD in a .env file beside this one.
services:
  wild-die:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '127.0.0.1:3000:3000'
    environment:
      DATABASE_URL: postgres://wild_die:${POSTGRES_PASSWORD:-wild-die}@postgres/wild_die
      ADMIN_KEY: ${ADMIN_KEY:-}
      # Counts only while ADMIN_KEY is empty.
      OPEN_SIGNUP: 'true'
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
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'wild_die']
      interval: 3s
      retries: 20

volumes:
  postgres:
