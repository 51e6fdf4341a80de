version: 1
servers:
  scrum:
    package: {pypi: "agile-mcp-server==0.4.0", also: ["mcp>=1.30,<2"]}
    command: agile-mcp-server
    args: [start, --project, "${state}"]
    description: The customer portal team's stories, tasks and sprints.
  money:
    package: {pypi: "expense-mcp==1.0.1", python: "3.12"}
    command: expense-mcp
    env: {DATABASE_URL: "sqlite:///${state}/expenses.db"}
    elicit: accept
    description: A freelancer's expenses, income, budgets and savings goals, in rupees.
  policies:
    package: {pypi: "frontmatter-mcp==0.2.0", also: ["mcp>=1.30,<2", "python-frontmatter==1.1.0"]}
    command: frontmatter-mcp
    args: [--base-dir, "${state}"]
    description: The company's policies, as Markdown documents in hr/, it/ and finance/.
  hotel:
    package: {pypi: "mcp-sqlalchemy==0.2.4", also: ["pydantic<2.12"]}
    command: mcp-sqlalchemy
    env: {DATABASE_URL: "sqlite:///${state}/hotel.db", MCP_READ_ONLY: "false"}
    description: A guest house's database of rooms, guests, bookings and payments.
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
