version: 1
servers:
  orders:
    package: {pypi: "mcp-alchemy==2026.10.15.202659"}
    command: mcp-alchemy
    env: {DB_URL: "sqlite:///${state}/wholesale.db"}
    description: The coffee wholesaler's customers, products, orders and payments.
  wiki:
    package: {pypi: "obsidian-mcp==2.1.6", also: ["fastmcp==2.8.1", "pydantic<2.12", "mcp<2"]}
    command: obsidian-mcp
    env: {OBSIDIAN_VAULT_PATH: "${state}"}
    description: The team's handbook, project pages and meeting notes.
  crm:
    package: {pypi: "orbit-crm==0.11.0"}
    command: orbit
    args: [serve, "${state}/vault", --stdio]
    data: [data/crm/vault]
    description: Nora Feld's contacts, conversations and follow-ups.
  tickets:
    package: {pypi: "mcp-ticketer==2.3.19", also: ["mcp>=1.30,<2"]}
    command: mcp-ticketer
    args: [mcp, serve, --adapter, aitrackdown, --base-path, "${state}/tracker"]
    description: The IT desk's tickets. The project is IT-100, Office support.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
