version: 1
servers:
  sheet:
    package: {pypi: "mcp-server-spreadsheet==0.3.3"}
    command: mcp-server-spreadsheet
    description: The food co-op's records, in members.csv and stock.csv.
    prefork: true
  notebook:
    package: {pypi: "easy-jupyter-editor-mcp==0.1.0", also: ["mcp>=1.30,<2"]}
    command: easy-jupyter-editor-mcp
    description: The analysis notebooks churn.ipynb and forecast.ipynb.
    prefork: true
  diagram:
    package: {pypi: "drawio-mcp==1.0.2", also: ["mcp>=1.30,<2"]}
    command: drawio-mcp
    description: The web shop's architecture diagram is shop.drawio.
    prefork: true
  config:
    package: {pypi: "dokumen-pintar==1.1.0", also: ["mcp>=1.30,<2"]}
    command: dokumen-pintar
    args: [--root, "ops:${state}"]
    description: The deployment's settings, in ops:/services.yaml and ops:/oncall.yaml.
    prefork: true
agents:
  recorded: {python: "scripted:recorded"}
  other: {python: "scripted:other"}
  wrong1: {python: "scripted:wrong1"}
  wrong2: {python: "scripted:wrong2"}
