version: 1
servers:
  crm:
    package: {pypi: "jsoncrm==1.0.1", also: ["mcp>=1.30,<2"]}
    command: jsoncrm
    args: [mcp]
    prefork: true
  todo:
    package: {pypi: "todo-txt-mcp==1.0.2", also: ["mcp>=1.30,<2"]}
    command: todo-txt-mcp
    args: ["${state}/todo.txt"]
    prefork: true
  kanban:
    package: {pypi: "kanbanger==3.0.0", also: ["mcp>=1.30,<2"]}
    command: kanbanger-mcp
    env: {KANBANGER_WORKSPACE: "${state}"}
    hide: ["*sync*", "doctor"]  # these would reach GitHub
    prefork: true
  db:
    package: {pypi: "mcp-sqlite-manager==1.0.0", also: ["fastmcp==2.1.2", "mcp==1.12.4", "pydantic<2.12"]}
    command: mcp-sqlite-manager
    description: The bike workshop's records. The database's path is workshop.db.
    prefork: true
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
