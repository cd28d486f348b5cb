# The team server. docs/deployment.md has the steps.
name: fuse

x-fuse: &fuse
  build: .
  restart: unless-stopped
  init: true
  # Providers' keys and any further settings.
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://fuse:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/fuse
    REDIS_URL: redis://redis/0
    FUSE_PUBLIC_URL: ${FUSE_PUBLIC_URL:-http://127.0.0.1:8000}
  volumes:
    - home:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *fuse
    command: [fuse, web, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *fuse
    command: [fuse, worker]
    # Time for calls in flight to finish and be saved.
    stop_grace_period: 2m

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: fuse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fuse]
      interval: 5s

  redis:
    image: redis:8
    restart: unless-stopped
    # The database is the record of work, so Redis has nothing to keep.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  home:
  postgres:
