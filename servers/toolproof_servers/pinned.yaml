# The servers that a suite can mount with `use: NAME`. The suite's keys replace these, and `env` is merged.
# `also` holds each server to the major versions it is known to work with, where its own requirements don't.

git:
  package: {pypi: "mcp-server-git==2026.10.19", also: ["gitpython<4", "pydantic<3"]}
  command: mcp-server-git
  args: [--repository, "${state}/repo"]
  prefork: true

time:
  package: {pypi: "mcp-server-time==2026.10.19", also: ["pydantic<3"]}
  command: mcp-server-time
  args: [--local-timezone, UTC]
  prefork: true

excel:
  package: {pypi: "excel-mcp-server==2.2.2"}
  command: excel-mcp-server
  args: [stdio, --allow-dir, "${state}"]
  prefork: true

# Relative paths start in its `cwd`.
word:
  package: {pypi: "office-word-mcp-server==1.1.11", also: ["fastmcp>=4.2,<5", "mcp<3", "python-docx<2"]}
  command: word_mcp_server
  env: {FASTMCP_CHECK_FOR_UPDATES: "off", FASTMCP_SHOW_SERVER_BANNER: "false"}
  prefork: true
  hide: [convert_to_pdf] # needs Word or LibreOffice
  error_patterns:
    - '\A(Failed to|Cannot|Invalid|Error checking|Image file|Search text cannot|Target paragraph not|No occurrences) .*\Z'
    - '^(Document|Directory|Source document) .* (does not exist|not found\.)$'
    - "^(Header|Start anchor) '.*' not found"
    - '"success":\s*false'
    - '^\{\s*"error":'

# Relative paths start in its `cwd`. A deck is edited in memory, until it is saved.
powerpoint:
  package: {pypi: "office-powerpoint-mcp-server==2.0.7", also: ["mcp>=1.30,<2", "python-pptx<2"]}
  command: ppt_mcp_server
  protocol: legacy
  prefork: true
  error_patterns: ['^\{\s*"error":']

# Importing DuckDB starts a thread, so it is not forked.
duckdb:
  package: {pypi: "mcp-server-motherduck==1.1.0", also: ["fastmcp<5", "mcp<3"]}
  command: mcp-server-motherduck
  args: [--db-path, ":memory:", --read-write]
  env: {FASTMCP_CHECK_FOR_UPDATES: "off", FASTMCP_SHOW_SERVER_BANNER: "false"}

sqlite:
  package: {pypi: "mcp-server-sqlite==2025.4.25", also: ["mcp>=1.30,<2"]}
  command: mcp-server-sqlite
  args: [--db-path, "${state}/data.db"]
  protocol: legacy
  prefork: true
  read_only: [read_query, list_tables, describe_table]
  error_patterns: ["^Database error:", "^Error:"]

# Add the database's URL to `args`. DATABASE_URI works too, but then it is not forked.
postgres:
  package: {pypi: "postgres-mcp==0.3.0", also: ["mcp>=1.30,<2"], overrides: ["pglast==7.25"], python: "3.12"}
  command: postgres-mcp
  args: [--access-mode, unrestricted]
  protocol: legacy
  prefork: true
  read_only: ["list_*", "get_*", "analyze_*"]
  error_patterns: ["^Error:"]

# Give --url in `args`: it reads its REDIS_ variables at import, before the fork.
redis:
  package: {pypi: "redis-mcp-server==0.5.1", also: ["mcp>=1.30,<2", "redis<9"]}
  command: redis-mcp-server
  protocol: legacy
  prefork: true
  hide: [search_redis_documents] # calls a web service
  read_only:
    [get, "get_*", hget, hgetall, hexists, json_get, lrange, llen, type, "scan_*", "*_search*", dbsize, info,
     client_list, smembers, zrange, xrange]
  error_patterns: ['^(Error|Failed)\b', '^\{\s*"error":']

# Set the MCP_EMAIL_SERVER_ variables of the account. It sends to nobody until ..._ALLOWED_RECIPIENTS says so.
email:
  package: {pypi: "mcp-email-server==1.13.3", also: ["mcp>=1.30,<2"]}
  command: mcp-email-server
  args: [stdio]
  protocol: legacy

filesystem:
  package: {npm: "@modelcontextprotocol/server-filesystem@2026.8.31"}
  command: mcp-server-filesystem
  isolation: reuse
  args: ["${state}"]
  protocol: legacy

memory:
  package: {npm: "@modelcontextprotocol/server-memory@2026.8.31"}
  command: mcp-server-memory
  isolation: reuse
  env: {MEMORY_FILE_PATH: "${state}/memory.jsonl"}
  protocol: legacy

# Set CALDAV_BASE_URL, CALDAV_USERNAME and CALDAV_PASSWORD.
caldav:
  package: {npm: "caldav-mcp@0.10.0"}
  command: caldav-mcp
  protocol: legacy
  read_only: ["list-*"]

helpdesk:
  command: "${python}"
  args: [-m, toolproof_servers.helpdesk, "${state}/helpdesk.db"]
  env: {FIXED_NOW: "2026-04-02T09:00:00Z"}
  protocol: modern
  prefork: true

billing:
  command: "${python}"
  args: [-m, toolproof_servers.billing, "${state}/billing.db"]
  env: {FIXED_NOW: "2026-04-02T09:00:00Z"}
  protocol: modern
  prefork: true
