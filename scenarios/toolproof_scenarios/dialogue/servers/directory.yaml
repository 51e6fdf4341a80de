instructions: The company's staff directory. An account locks after three wrong passwords from any device.
tools:
  find_staff:
    description: List the accounts whose holder's name has this text in it.
    parameters: {name: Part of a name.}
    gives: SELECT username, name FROM staff WHERE instr(lower(name), lower(:name))
    many: true
  get_status:
    description: Whether an account is locked, and how long its portal session lasts, if it has one.
    parameters: {username: The account.}
    gives: SELECT * FROM staff WHERE username = :username
  list_sign_ins:
    description: An account's recent attempts to sign in.
    parameters: {username: The account.}
    gives: SELECT at, device, app, result FROM sign_ins WHERE username = :username ORDER BY at
    many: true
  send_code:
    description: Text a verification code to the account holder's phone.
    parameters: {username: The account.}
    writes: ["UPDATE challenges SET sent = 1 WHERE username = :username"]
    gives: SELECT username, 'sent' AS code FROM challenges WHERE username = :username
  verify_code:
    description: Prove the holder's identity with the code that was texted to them.
    parameters: {username: The account., code: Six digits.}
    requires:
      That is not the code that was sent: >-
        EXISTS (SELECT 1 FROM challenges WHERE username = :username AND sent AND code = :code)
    writes: ["UPDATE challenges SET verified = 1 WHERE username = :username"]
    gives: SELECT 'verified' AS identity
  unlock_account:
    description: Lift the lock on an account. Further wrong passwords lock it again.
    parameters: {username: The account.}
    requires:
      The holder's identity has not been verified: (SELECT verified FROM challenges WHERE username = :username)
    writes:
      - UPDATE staff SET locked = EXISTS (SELECT 1 FROM mail_apps WHERE state = 'old password') WHERE username = :username
    gives: SELECT 'lifted' AS lock
