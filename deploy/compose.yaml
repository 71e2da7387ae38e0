# Two replicas behind Caddy, with PostgreSQL and an S3 server, on one host.
# Copy env.example to .env first. See docs/going-live.md.
name: krapao

x-environment: &environment
  PUBLIC_URL: https://${DOMAIN:?}
  # `migrate` makes this user. It owns no table, so it cannot drop the ledger's triggers.
  DATABASE_URL: postgres://krapao_app:${POSTGRES_APP_PASSWORD:?}@postgres/krapao
  # .env would hand every replica the superuser's password.
  POSTGRES_PASSWORD: ''
  S3_BUCKET_URL: http://s3:8080/krapao
  S3_ACCESS_KEY_ID: krapao
  TRUST_PROXY: uniquelocal
  METRICS_HOST: 0.0.0.0
  METRICS_PORT: 9464

x-replica: &replica
  build: ..
  init: true
  restart: unless-stopped
  read_only: true
  # Uploads pass through it, and are too large for memory.
  volumes: [/tmp]
  # JOB_GRACE_SECONDS, then 20 seconds for requests, and some to spare.
  stop_grace_period: 150s
  env_file: .env
  environment: *environment
  depends_on:
    migrate: { condition: service_completed_successfully }
    s3: { condition: service_started }

services:
  migrate:
    build: ..
    entrypoint: [krapao, migrate]
    env_file: .env
    environment:
      <<: *environment
      DATABASE_OWNER_URL: postgres://krapao:${POSTGRES_PASSWORD:?}@postgres/krapao
    depends_on:
      postgres: { condition: service_healthy }

  app-1: *replica
  app-2: *replica

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    environment:
      DOMAIN: ${DOMAIN:?}
      REPLICAS: app-1:4200 app-2:4200
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']

  postgres:
    image: postgres:15
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: krapao
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    # For backup.sh on this host.
    ports: ['127.0.0.1:5432:5432']
    volumes: ['database:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username krapao
      interval: 5s

  s3:
    image: rclone/rclone:1
    restart: unless-stopped
    # A folder is a bucket.
    entrypoint: [sh, -c, 'mkdir -p /data/krapao && exec rclone serve s3 /data --addr :8080']
    environment:
      RCLONE_AUTH_KEY: '"krapao,${S3_SECRET_ACCESS_KEY:?}"'
    ports: ['127.0.0.1:8080:8080']
    volumes: ['files:/data']

volumes:
  certificates:
  database:
  files:
