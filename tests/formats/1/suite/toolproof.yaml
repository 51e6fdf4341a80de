# A suite of format 1. Never edit it: every later release must open it as it is.
version: 1
name: bank
suite_version: "1"
servers:
  bank:
    command: ${python}
    args: [-S, "${suite}/../../../support/bank_server.py", "${state}/bank.json"]
    read_only: ["get_*", "find_*"]
    error_patterns: ["^Error:"]
    call_timeout: 60
  bank_staging:
    command: ${python}
    args: [-S, "${suite}/../../../support/bank_server.py", "${state}/staging.json"]
    tools: [transfer]
agents:
  mine: {command: ["${python}", "${suite}/agent.py", "${mcp_config}", "${prompt}"]}
