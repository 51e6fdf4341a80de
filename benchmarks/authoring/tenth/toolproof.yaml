version: 1
servers:
  board:
    package: {pypi: "kanban-mcp==0.2.0"}
    command: kanban-mcp
    env: {KANBAN_SQLITE_PATH: "${state}/kanban.db", KANBAN_PROJECT_DIR: /srv/portal}
    description: The issue board of the customer portal. Priority 1 is the highest.
  books:
    package: {pypi: "beancount-mcp==0.1.1", also: ["mcp>=1.30,<2", "beancount==3.2.3", "beanquery==0.2.0"]}
    command: beancount-mcp
    args: ["${state}/main.bean", --transport, stdio]
    description: The design studio's books, in euros.
  wiki:
    package: {pypi: "markdown-vault-mcp==5.1.0"}
    command: markdown-vault-mcp
    args: [serve]
    env: {MARKDOWN_VAULT_MCP_SOURCE_DIR: "${state}", FASTMCP_CHECK_FOR_UPDATES: "off"}
    description: The company wiki, with policies, suppliers, projects and meeting notes.
  rentals:
    package: {pypi: "mcp-sqlite-tool==0.1.2", also: ["mcp>=1.30,<2"]}
    command: mcp-sqlite-tool
    description: The letting agency's flats, tenants, rent payments and repairs, in rentals.db.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
