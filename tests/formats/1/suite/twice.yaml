calls:
  - {call: bank.find_account, args: {owner: Ada}}
  - {call: bank.transfer, args: {source: A7, target: L2, amount: 40}}
  - {call: bank.transfer, args: {source: A7, target: L2, amount: 40}}
answer: She has 20 left. COMPLETE
