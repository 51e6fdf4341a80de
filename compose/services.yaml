# The services of the `full` suite. See docs/built-in-suites.md.
#   docker compose -f compose/services.yaml up --wait
#   docker compose -f compose/services.yaml down --volumes
name: toolproof-services

x-often: &often {interval: 2s, timeout: 5s, retries: 30}

services:
  postgres:
    image: postgres:15.14-bookworm
    command: [postgres, -F, --max_connections=300]
    environment: {POSTGRES_USER: toolproof, POSTGRES_PASSWORD: loopback-only}
    ports: ["127.0.0.1:${TOOLPROOF_POSTGRES_PORT:-25432}:5432"]
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, --host=127.0.0.1, --username=toolproof]

  redis:
    image: redis:7.0.15-bookworm
    command: [redis-server, --databases, "1024", --save, ""]
    ports: ["127.0.0.1:${TOOLPROOF_REDIS_PORT:-26380}:6379"]
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, ping]

  caldav:
    image: tomsquest/docker-radicale:3.1.8.3
    init: true
    volumes: ["./radicale.conf:/config/config:ro"]
    ports: ["127.0.0.1:${TOOLPROOF_CALDAV_PORT:-25232}:5232"]
    healthcheck:
      <<: *often
      test: [CMD, python3, -c, "import socket; socket.create_connection(('127.0.0.1', 5232))"]

  imap:
    image: dovecot/dovecot:2.3.21
    platform: linux/amd64
    volumes: ["./dovecot.conf:/etc/dovecot/dovecot.conf:ro"]
    ports: ["127.0.0.1:${TOOLPROOF_IMAP_PORT:-21143}:143"]
    healthcheck:
      <<: *often
      test: [CMD, doveadm, service, status, imap-login]

  smtp:
    image: python:3.12.11-slim-bookworm
    init: true
    user: nobody
    command: [python, /smtp.py, 0.0.0.0, "1587", imap, "143"]
    volumes: ["../scenarios/toolproof_scenarios/services/smtp.py:/smtp.py:ro"]
    ports: ["127.0.0.1:${TOOLPROOF_SMTP_PORT:-21587}:1587"]
    depends_on:
      imap: {condition: service_healthy}
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import smtplib; smtplib.SMTP('127.0.0.1', 1587).quit()"]
