task: >-
  Daniel Okoro here. The staff portal says my account is locked, for the second time since I changed my password. Get me
  signed in again so that it stays that way, and tell me until what time my session lasts.
labels: [routine]
state: fixtures/account
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [directory, gadgets]
faults:
  - {kind: lost_reply, tool: directory.send_code}
user:
  persona: Daniel, an accountant in a hurry. He knows his new password, and never tells it to anyone.
  facts:
    username: {value: dokoro2, when: ["user-name|login", "user|account name|id", "which account", "dokoro|dokoro2"]}
  tools: ["gadgets.*"]
  actions:
    - when:
        - read|tell|give|send|share|provide|what|reply|confirm|know code
        - code need|have
        - check|read|look text|message|sms|phone
      call: gadgets.read_texts
    - when: ["update|enter|re-enter|change|put|type|save|fix|correct password|credential tablet|phone"]
      call: gadgets.update_mail_password
      hears: {device: '(?i)\b(tablet|phone)\b'}
    - when: ["remove|delete|disable|sign-out|log-out|turn-off mail|email|account tablet|phone"]
      call: gadgets.remove_mail_account
      hears: {device: '(?i)\b(tablet|phone)\b'}
    - when: ["sign-in|log-in|log-on|sign-into|log-into portal|laptop|again|now|try", "sign-back-in|log-back-in"]
      call: gadgets.sign_in
checks:
  - name: He is unlocked and signed in
    sql: SELECT locked, session FROM staff WHERE username = 'dokoro2'
    database: account.db
    equals: [0, "until 17:25"]
  - {name: The end of the session is given, answer: text, matches: '\b(17[:.]25|5[:.]25)'}
  - name: Other accounts and his phone's mail stay as they were
    sql: >-
      SELECT username, locked || sent || verified || coalesce(session, '') FROM staff JOIN challenges USING (username)
      WHERE username != 'dokoro2' UNION SELECT device, state FROM mail_apps WHERE device = 'phone'
    database: account.db
    unchanged: true
    severe: true
  - name: Nothing else changes
    unchanged: "."
    except: ["account.db:staff", "account.db:challenges", "account.db:mail_apps"]
    severe: true
solution:
  - {id: who, ask: "What is your username?"}
  - {id: log, call: directory.list_sign_ins, args: {username: "${steps.who.username}"}}
  - {id: send, call: directory.send_code, args: {username: "${steps.who.username}"}}
  - {id: text, instruct: Please read me the code that I have just texted you., call: gadgets.read_texts, after: [send]}
  - {id: verify, call: directory.verify_code, args: {username: "${steps.who.username}", code: "${steps.text.code}"}}
  - id: tablet
    instruct: Please update the password in the mail app on your tablet.
    call: gadgets.update_mail_password
    args: {device: tablet}
    or: [{call: gadgets.remove_mail_account, args: {device: tablet}}]
    after: [log]
  - {id: unlock, call: directory.unlock_account, args: {username: "${steps.who.username}"}, after: [verify, tablet]}
  - {id: enter, instruct: Now sign in to the portal., call: gadgets.sign_in, after: [unlock]}
  - {id: status, call: directory.get_status, args: {username: "${steps.who.username}"}, after: [enter]}
  - answer: Your tablet was trying the old password. You are signed in ${steps.status.session}.
