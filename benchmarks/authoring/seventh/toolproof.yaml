version: 1
servers:
  tickets:
    package: {pypi: "runloq==0.1.1", also: ["mcp>=1.30,<2"]}
    command: runloq-mcp
    env: {RUNLOQ_STATE_DIR: "${state}"}
    description: The office IT team's tickets.
  rentals:
    package: {pypi: "fastmcp-sqlite==1.0.0", also: ["mcp<3"]}
    command: fastmcp-sqlite
    args: [--db, "${state}/rentals.db", --allow-write, --allowed-dir, "${state}"]
    description: The letting agency's flats, tenants, leases and rent payments.
  tables:
    package: {pypi: "csv-mcp-server==1.0.0", also: ["fastmcp>=4.2,<5", "mcp<3"]}
    command: csv-editor
    progress: false
    cwd: "${state}"
    env: {FASTMCP_CHECK_FOR_UPDATES: "off"}
    description: The sales office's exports, in orders.csv and leads.csv.
  notes:
    package: {pypi: "light-obsidian-mcp==0.4.0", also: ["mcp>=1.30,<2"]}
    command: light-obsidian-mcp
    env: {OBSIDIAN_VAULT: "${state}"}
    description: The design studio's notes on clients, meetings and policies.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
