instructions: The card reader on the shop's counter.
tools:
  look_at_screen:
    description: Read the card reader's screen.
    gives: SELECT * FROM screen
  read_sticker:
    description: Read the sticker under the card reader.
    gives: SELECT serial FROM reader
  join_wifi:
    description: Connect the card reader to the shop's Wi-Fi.
    writes: ["UPDATE reader SET network = 'Wi-Fi'"]
    gives: SELECT * FROM screen
  upload_payments:
    description: Send the payments that are stored on the card reader.
    requires: {"The screen says: no network": (SELECT network = 'Wi-Fi' FROM reader)}
    writes: ["UPDATE payments SET place = 'received' WHERE place = 'on the reader'"]
    gives: SELECT * FROM screen
  enter_pairing_code:
    description: Type a pairing code on the card reader.
    parameters: {code: Six digits.}
    requires:
      "The screen says: no network": (SELECT network = 'Wi-Fi' FROM reader)
      "The screen says: wrong code": >-
        (SELECT key = 'revoked' AND pairing_code = :code FROM terminals JOIN reader USING (serial))
    writes:
      - DELETE FROM payments WHERE place = 'on the reader'
      - UPDATE terminals SET key = 'valid' WHERE serial = (SELECT serial FROM reader)
    gives: SELECT * FROM screen
