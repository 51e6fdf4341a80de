instructions: The broadband provider's support console. It reaches the network up to the socket, not a customer's router.
tools:
  find_accounts:
    description: List the accounts whose holder's name has this text in it.
    parameters: {name: Part of a name.}
    gives: SELECT id AS account, name, town FROM accounts WHERE instr(lower(name), lower(:name))
    many: true
  get_account:
    description: Read an account, with its line and the last note on it.
    parameters: {account: The account number.}
    gives: SELECT * FROM accounts WHERE id = :account
  test_line:
    description: Test a line. The speed can be measured only while its router is online.
    parameters: {line: The line's id.}
    gives: >-
      SELECT l.id AS line, port, coalesce(state, iif(port = 'on', 'online', 'no signal')) AS router,
      iif(coalesce(state = 'online', port = 'on'), speed, NULL) AS measured_mbps
      FROM lines l LEFT JOIN link ON link.line = l.id WHERE l.id = :line
  enable_port:
    description: Switch a line's port on at the cabinet. Billing starts again with it.
    parameters: {line: The line's id.}
    writes: ["UPDATE lines SET port = 'on' WHERE id = :line"]
    gives: SELECT id AS line, port FROM lines WHERE id = :line
  issue_line_password:
    description: Replace the password with which a router signs in to its line. It has to be entered on the router.
    parameters: {line: The line's id.}
    writes: ["UPDATE lines SET password = next_password WHERE id = :line"]
    gives: SELECT id AS line, password FROM lines WHERE id = :line
