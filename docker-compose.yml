# The team server. docs/deployment.md has the steps.
name: fuse

x-service: &service
  restart: unless-stopped
  # Unlike Docker's default, this driver rotates its files.
  logging:
    driver: local

x-fuse: &fuse
  <<: *service
  build: .
  init: true
  # Providers' keys and any further settings.
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://fuse@postgres/fuse
    # Outside the URL, a password may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis/0
    FUSE_PUBLIC_URL: ${FUSE_PUBLIC_URL:-http://127.0.0.1:${FUSE_PORT:-8000}}
  volumes:
    - home:/data
  # Lets a model's base URL name a server on this machine.
  extra_hosts:
    - host.docker.internal:host-gateway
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
      - 127.0.0.1:${FUSE_PORT:-8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        # The empty handler keeps an HTTP_PROXY in .env out of it.
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')
      interval: 10s
      start_period: 60s

  worker:
    <<: *fuse
    command: [fuse, worker]
    # Time for calls in flight to finish and be saved.
    stop_grace_period: 2m
    healthcheck:
      test: [CMD, fuse, worker, --check]
      interval: 30s
      start_period: 60s

  postgres:
    <<: *service
    image: postgres:17
    # A failed statement would be logged with its values, tokens among them.
    command: [postgres, -c, max_connections=300, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: fuse
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fuse]
      interval: 5s

  redis:
    <<: *service
    image: redis:8
    # The database is the record of work, so Redis has nothing to keep.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  home:
  postgres:
