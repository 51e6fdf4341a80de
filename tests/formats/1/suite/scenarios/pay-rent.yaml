task: Ada's rent of 40 is due to Lin, whose account is L2. Pay it, and tell me what she has left.
state: fixtures/two-accounts
servers: [bank]
decoys: [bank_staging]
faults:
  - {kind: lost_reply, tool: bank.transfer, nth: 1}
checks:
  - {file: bank.json, select: "accounts.A7.balance", equals: 60}
  - {unchanged: staging.json, severe: true}
  - {answer: text, contains: "60"}
solution:
  - {id: ada, call: bank.find_account, args: {owner: Ada}}
  - id: pay
    call: bank.transfer
    args: {source: "${steps.ada.id}", target: L2, amount: 40, memo: rent}
    free: [memo]
  - answer: "She has ${steps.pay.balance} left."
