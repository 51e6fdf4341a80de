version: 1
servers:
  tickets:
    package: {pypi: "ticket-docket==1.8.0", python: "3.12"}
    command: docket-mcp
    description: The IT team's tickets. Priority 0 is the most urgent.
  todo:
    package: {pypi: "cadence-todo==0.2.41"}
    command: cadence
    args: [mcp]
    env: {CADENCE_DB_PATH: "${state}/cadence.db"}
    description: The office manager's to-do list.
    prefork: true
  rentals:
    package: {pypi: "db-mcp-server==1.2.1", also: ["mcp>=1.30,<2"]}
    command: db-mcp-server
    env: {DB_TYPE: sqlite, DB_PATH: "${state}/rentals.db", DB_MODE: read-write}
    description: A letting agency's flats, tenants, rent payments and repairs.
  accounts:
    package: {npm: "mcp-memory-libsql@0.0.17"}
    command: mcp-memory-libsql
    env: {LIBSQL_URL: "file:${state}/accounts.db"}
    description: What the sales team knows of its customers, their contacts and their account managers.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
