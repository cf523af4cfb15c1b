# Untested: this has not been run on a container engine.
# POSTGRES_PASSWORD=... docker compose up, then open http://localhost:8000/

services:
  site:
    build: .
    ports: ["127.0.0.1:8000:8000"]
    environment:
      DATABASE_URL: postgres://siegehall@postgres/siegehall
      # Not in the URL, where characters such as @, / and # would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
      REDIS_URL: redis://redis/0
      SIEGEHALL_URL:
      SIEGEHALL_PROXIES:
    volumes: [site:/data]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: siegehall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, localhost, -U, siegehall]
      interval: 2s
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    restart: unless-stopped

volumes:
  site:
  postgres:
