# The servers that benchmarks/probe_servers.py probes: every pinned one, on the data of `full`, and five others.
version: 1
include: [full]
scenarios: [others.yaml]

servers:
  vault:
    package: {npm: "@bitbonsai/mcpvault@0.16.0"}
    command: mcpvault
    args: ["${state}/vault"]
  alchemy:
    package: {pypi: "mcp-alchemy==2026.10.15.202659"}
    command: mcp-alchemy
    env: {DB_URL: "sqlite:///${state}/shop.db"}
  taskmanager:
    package: {npm: "@kazuph/mcp-taskmanager@1.1.1"}
    command: mcp-taskmanager
    env: {TASK_MANAGER_FILE_PATH: "${state}/tasks.json"}
  shrimp:
    package: {npm: "mcp-shrimp-task-manager@1.0.21"}
    command: mcp-shrimp-task-manager
    env: {DATA_DIR: "${state}/shrimp", TEMPLATES_USE: en}
    isolation: fresh
  everything:
    package: {npm: "@modelcontextprotocol/server-everything@2026.8.31"}
    command: mcp-server-everything
    isolation: fresh
    hide: [get-env, gzip-file-as-resource] # one prints the environment, and the other downloads a file
