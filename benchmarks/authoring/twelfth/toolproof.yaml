version: 1
servers:
  rentals:
    package: {npm: "@bytebase/dbhub@1.4.0", also: ["node@22.24.0"]}
    command: dbhub
    args: [--transport, stdio, --dsn, "sqlite://${state}/rentals.db"]
    description: The letting agency's database of units, tenants, leases, rent charges and repairs.
  invoices:
    package: {pypi: "mcp-server-invoicepilot==1.0.0", also: ["mcp==1.12.2", "pydantic<2.12"]}
    command: invoicepilot-mcp
    env: {INVOICEPILOT_DB: "${state}/invoices.db"}
    tools: [create_invoice, list_invoices, get_outstanding, mark_paid, get_revenue_summary] # reminders need a mail server
    description: The design studio's invoices. INV-0001 has the id 1, and so on.
  plan:
    package: {npm: "mcp-shrimp-task-manager@1.0.21"}
    command: mcp-shrimp-task-manager
    roots: ["${state}"]
    env: {DATA_DIR: ".", TEMPLATES_USE: en, ENABLE_GUI: "false"}
    description: The plan for the office move.
  bank:
    package: {npm: "@allpepper/memory-bank-mcp@0.2.2"}
    command: mcp-server-memory-bank
    env: {MEMORY_BANK_ROOT: "${state}/projects"}
    description: The agency's notes on its projects.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
