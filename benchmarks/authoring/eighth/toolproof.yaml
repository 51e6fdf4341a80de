version: 1
servers:
  crm:
    package: {pypi: "crm-umkm==0.1.0", also: ["mcp==1.12.2", "pydantic<2.12"]}
    command: crm-umkm
    env: {DB_PATH: "${state}/crm.db", WHATSAPP_API_URL: disabled} # no address, so no message can be sent
    description: A coffee shop's customers, products and orders. Prices are in rupiah.
  planner:
    package: {pypi: "mcp-personal-assistant==0.2.2", also: ["mcp>=1.30,<2"]}
    command: mcp-personal-assistant
    env: {MCP_LOCAL_DATABASE_PATH: "${state}/planner.db", MCP_LOCAL_DOCUMENTS_DIR: "${state}/documents"}
    description: The office manager's calendar, to-do list and projects.
  notes:
    package: {pypi: "slipbox-mcp==1.5.4"}
    command: slipbox-mcp
    env: {SLIPBOX_NOTES_DIR: "${state}/notes", SLIPBOX_DATABASE_PATH: "${state}/index.db"}
    description: The bicycle shop's knowledge base of linked notes.
  tracker:
    package: {npm: "@zeeg/dex@0.16.0"}
    command: dex
    args: [mcp]
    env: {DEX_STORAGE_PATH: "${state}"}
    description: The web shop team's tickets. A lower priority number is more urgent.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
