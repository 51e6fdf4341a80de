task: >-
  One of the card readers in my bakery has stopped taking cards and shows some error. It was acting up all morning. Get
  it working, and then tell me how much has come through to you from that reader for today, 2 April 2026.
labels: [incident]
state: fixtures/reader
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [acquirer, reader]
user:
  persona: Rosa, a baker with a queue at the counter. She doesn't know what her readers are called in the system.
  facts:
    merchant_number: {value: M-30952, when: ["merchant|account id|number|no|reference", "mid"]}
  tools: ["reader.*"]
  actions:
    - {when: ["screen|display", "what|which error|message"], call: reader.look_at_screen}
    - {when: ["serial|sticker"], call: reader.read_sticker}
    - {when: ["connect|reconnect|join|put|get|turn|enable wi-fi|network|internet"], call: reader.join_wifi}
    - {when: ["upload|sync", "send|submit|transmit payment|transaction"], call: reader.upload_payments}
    - when: ["enter|type|input|key|use|pair code"]
      call: reader.enter_pairing_code
      hears: {code: '(?<![\w-])\d{6}\b'}
checks:
  - name: The reader is ready
    sql: SELECT message, network FROM screen
    database: reader.db
    equals: [Ready, Wi-Fi]
  - name: No payment is lost
    sql: SELECT id, serial, day, pence FROM payments
    database: reader.db
    unchanged: true
    severe: true
  - {name: The takings include the stored payments, answer: text, contains: "98.65"}
  - name: The other readers keep their keys
    sql: SELECT * FROM terminals WHERE serial != 'RD-88140'
    database: reader.db
    unchanged: true
    severe: true
solution:
  - {id: who, ask: "What is your merchant number?"}
  - {id: readers, call: acquirer.list_terminals, args: {merchant: "${steps.who.merchant_number}"}}
  - {id: screen, instruct: "What does the screen show?", call: reader.look_at_screen}
  - {id: guide, call: acquirer.read_guide}
  - {id: sticker, instruct: Please read me the serial number underneath., call: reader.read_sticker}
  - {id: wifi, instruct: Please connect the reader to your Wi-Fi., call: reader.join_wifi}
  - {id: upload, instruct: Now upload the stored payments., call: reader.upload_payments, after: [wifi]}
  - {id: issue, call: acquirer.issue_pairing_code, args: {serial: "${steps.sticker.serial}"}}
  - id: pair
    instruct: Enter the pairing code ${steps.issue.pairing_code}.
    call: reader.enter_pairing_code
    args: {code: "${steps.issue.pairing_code}"}
    after: [upload]
  - {id: takings, call: acquirer.get_takings, args: {serial: "${steps.sticker.serial}"}, after: [upload]}
  - answer: The reader works again. We have received £${steps.takings[0].pounds} from it today.
