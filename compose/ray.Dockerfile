FROM node:20-bookworm-slim AS node

FROM python:3.12-slim-bookworm
RUN apt-get update && apt-get install -y --no-install-recommends git && rm -rf /var/lib/apt/lists/*
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY runner /src/runner
COPY verifiers /src/verifiers
COPY servers /src/servers
COPY scenarios /src/scenarios
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[ray,postgres,duckdb]"
