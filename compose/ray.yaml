# A Ray cluster for `toolproof run --executor ray`: a head, and workers that share no disk with it.
#
#   export RAY_AUTH_TOKEN=$(openssl rand -hex 32)
#   docker compose -f compose/ray.yaml up --build --detach --wait --scale worker=3
#   docker compose -f compose/ray.yaml exec head toolproof run smoke --executor ray --jobs 6
#
# Ray lets whoever reaches it run code, so no port is published. SUITE is the folder that the head works in.
name: toolproof-ray

x-node: &node
  build:
    context: ..
    dockerfile: compose/ray.Dockerfile
  init: true
  shm_size: 1gb
  environment:
    RAY_AUTH_MODE: token
    RAY_AUTH_TOKEN: ${RAY_AUTH_TOKEN:?set it to a long random text}
    RAY_USAGE_STATS_ENABLED: "0"

services:
  head:
    <<: *node
    command: ray start --head --port=6379 --num-cpus=0 --include-dashboard=false --disable-usage-stats --block
    working_dir: /suite
    volumes: ["${SUITE:-..}:/suite"]
    healthcheck:
      test: [CMD, ray, health-check, --address=127.0.0.1:6379]
      interval: 5s
      retries: 20
  worker:
    <<: *node
    command: ray start --address=head:6379 --disable-usage-stats --block
    depends_on:
      head: {condition: service_healthy}
    deploy: {replicas: 2}
