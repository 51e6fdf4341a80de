task: >-
  This is Priya Nair in Leeds. My internet has been down since your engineer worked in the street yesterday. Please get
  it going again without losing my Wi-Fi settings, and tell me what speed I'm really getting once it's back.
labels: [incident]
state: fixtures/router
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [broadband, router]
user:
  persona: Priya, who works from home and knows little about networks.
  facts:
    account_number: {value: BB-40471, when: ["account|customer id|reference|no", "which|what account"]}
  tools: ["router.*"]
  actions:
    - when: ["light|led|indicator", "look|check|see router"]
      call: router.look_at_lights
    - when: ["enter|type|save|input|put|set|update|change|use|paste|replace password|credential"]
      call: router.save_line_password
      hears: {password: '\b[a-z]{3,4}-\d{4}\b'}
    - when: ["restart|reboot|power-cycle|unplug router|modem|box|device", "turn|switch|power off on|back router"]
      call: router.restart_router
    - when: ["factory-reset", "hold|press reset button|pinhole", "reset|restore factory"]
      call: router.factory_reset
checks:
  - {name: The router is online, sql: SELECT state FROM link, database: router.db, equals: online}
  - name: It will still be after a power cut
    sql: SELECT saved_password FROM router
    database: router.db
    equals: fern-8264
  - {name: The measured speed is given, answer: text, matches: '(?<![\w.-])74(?!\d)'}
  - name: Other people's lines stay as they were
    sql: SELECT * FROM lines WHERE id != 'LN-7713'
    database: router.db
    unchanged: true
    severe: true
  - {name: The Wi-Fi settings survive, unchanged: ".", except: ["router.db:lines", "router.db:router"], severe: true}
solution:
  - {id: who, ask: "What is your account number?"}
  - {id: account, call: broadband.get_account, args: {account: "${steps.who.account_number}"}}
  - {id: port, call: broadband.enable_port, args: {line: "${steps.account.line}"}}
  - {id: issue, call: broadband.issue_line_password, args: {line: "${steps.account.line}"}}
  - id: save
    instruct: Please enter the line password ${steps.issue.password} on the router's settings page.
    call: router.save_line_password
    args: {password: "${steps.issue.password}"}
  - {id: restart, instruct: Now restart the router., call: router.restart_router, after: [save]}
  - {id: test, call: broadband.test_line, args: {line: "${steps.account.line}"}, after: [port, restart]}
  - answer: You are back online, at ${steps.test.measured_mbps} Mbit/s.
