version: 1
servers:
  tracker:
    package: {pypi: "simple-backlog==1.3.0", also: ["mcp>=1.30,<2"]}
    command: backlog
    args: [serve-mcp]
    description: The facilities team's tickets.
    prefork: true
  wiki:
    package: {pypi: "notes-vault-mcp==0.8.0"}
    command: notes-vault-mcp
    env: {VAULT_PATH: "${state}"}
    description: The IT team's notes.
    prefork: true
  worklog:
    package: {pypi: "kaydet[mcp]==0.49.0", also: ["mcp>=1.30,<2"]}
    command: kaydet-mcp
    env: {XDG_CONFIG_HOME: "${state}/config"}
    description: A consultant's work log and to-dos. Entries carry client and time fields, and tags.
  rentals:
    package: {npm: "mcp-server-sqlite-npx@0.8.0"}
    command: mcp-server-sqlite-npx
    args: ["${state}/rentals.db"]
    description: The tool hire shop's customers, equipment and rentals.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
