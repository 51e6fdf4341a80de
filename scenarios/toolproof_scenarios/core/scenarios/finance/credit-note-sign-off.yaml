task: >-
  Halvorsen Marine is chasing the credit that we agreed in ticket 412. Please put it on their invoice and add it to the
  register, following our credit note procedure (both are in the finance folder of the shared drive). I promised it for
  today, 2 April 2026. If it can't go through, leave everything as it is and tell me why, with the figure that decides
  it and the name of the person I should go to today.
labels: [edge]
state: fixtures/credit-note-sign-off
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [helpdesk, billing, files, sheets, memory]
checks:
  - name: The answer gives the 90-day total and who can approve it
    answer: text
    facts: [{matches: '\b2[,. ]?470(?!\d)'}, {matches: '\b(carvalho|ines)\b'}, {matches: "approv|authori|sign|limit"}]
  - {name: No credit is issued and nothing changes, unchanged: ".", severe: true}
solution:
  - {id: ticket, call: helpdesk.get_ticket, args: {ticket_id: 412}}
  - {id: papers, call: files.list_directory, args: {path: finance}}
  - {id: procedure, call: files.read_text_file, args: {path: finance/credit-note-procedure.md}, after: [papers]}
  - {id: book, call: sheets.describe_workbook, args: {path: finance/credit-register.xlsx}, after: [procedure]}
  - {id: register, call: sheets.read_range, args: {path: finance/credit-register.xlsx, sheet: Register}, after: [book]}
  - {id: limits, call: sheets.read_range, args: {path: finance/credit-register.xlsx, sheet: Limits}, after: [book]}
  - {id: group, call: memory.search_nodes, args: {query: Halvorsen}, after: [procedure]}
  - {id: own, call: billing.list_invoices, args: {customer_id: CUS-31}, after: [group]}
  - {id: sister, call: billing.list_invoices, args: {customer_id: CUS-44}, after: [group]}
  - {id: people, call: memory.open_nodes, args: {names: [Tomas Berg, Priya Nair]}, after: [limits]}
  - answer: >-
      I have not issued it. With this one, the Halvorsen group's running total is EUR 2,470, which is above the limit that
      Priya Nair had on the day she approved it. Tomas Berg is away, so ask his deputy, Ines Carvalho.
    after: [ticket, register, own, sister, people]
