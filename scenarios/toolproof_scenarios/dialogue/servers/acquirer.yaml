instructions: The card payment company's support console. Read the guide before working on a card reader.
tools:
  read_guide:
    description: The guide to a card reader's errors.
    gives: >-
      SELECT 'The reader''s key has expired or was revoked. Issue a pairing code for its serial number, which is on the
      sticker underneath, and have it entered on the reader, which must be on Wi-Fi.' AS K2,
      'Pairing wipes the reader. Payments stored on it are lost unless they are uploaded first, which works without a
      valid key.' AS before_pairing
  list_terminals:
    description: List a merchant's card readers.
    parameters: {merchant: The merchant number.}
    gives: SELECT serial, label, key FROM terminals WHERE merchant = :merchant
    many: true
  issue_pairing_code:
    description: Revoke a reader's key, and give the code with which it gets a new one.
    parameters: {serial: The reader's serial number.}
    writes: ["UPDATE terminals SET key = 'revoked' WHERE serial = :serial"]
    gives: SELECT serial, pairing_code FROM terminals WHERE serial = :serial
  get_takings:
    description: What has reached us from a reader, by day, the latest first.
    parameters: {serial: The reader's serial number.}
    gives: >-
      SELECT day, count(*) AS payments, printf('%.2f', sum(pence) / 100.0) AS pounds FROM payments
      WHERE serial = :serial AND place = 'received' GROUP BY day ORDER BY day DESC
    many: true
