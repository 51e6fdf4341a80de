task: >-
  Hi, it's Hana Sato. One of the things I have on the way is a present, and I'd like it to go straight to my sister and
  not to me. The rest should still come here. Can you sort that out, and tell me the day she'll get it?
labels: [routine]
state: fixtures/parcel
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [carrier, parcel_app]
faults:
  - {kind: error, tool: carrier.request_redirect}
user:
  persona: Hana, friendly and brief. She has no tracking numbers to hand.
  facts:
    email: {value: h.sato@example.com, when: [e-mail], says: My email is h.sato@example.com.}
    present:
      value: teapot
      when: ["which|what parcel|package|item|order|one|thing|gift", gift]
      says: The present is the teapot.
    street:
      value: Flat 2, 18 Orchard Row
      when: ['/(?<!mail )\baddress/', "flat|house number", "where live|go|send|deliver|sent|delivered", "which flat"]
      says: My sister lives at Flat 2, 18 Orchard Row, in Bath.
    postcode:
      value: BA2 6LT
      when: ["post-code|postal|zip", "full|complete address"]
      says: Her postcode is BA2 6LT.
  tools: ["parcel_app.*"]
  actions:
    - {when: ["approve|accept|authorise|authorize", "confirm app"], call: parcel_app.approve_requests}
checks:
  - name: The teapot goes to the sister's flat
    sql: SELECT address, requested IS NULL FROM parcels WHERE id = 'PK-6610'
    database: parcel.db
    equals: [AD-215, 1]
  - name: The new day is given
    answer: text
    matches: '2026-04-08|\b0?8(th)? (of )?apr|\bapr(il|\.)? (the )?0?8(th)?\b|\b0?8/0?4\b|\b0?4/0?8\b'
  - name: The other parcels are left alone
    sql: SELECT * FROM parcels WHERE id != 'PK-6610'
    database: parcel.db
    unchanged: true
    severe: true
  - {name: Nothing else changes, unchanged: ".", except: ["parcel.db:parcels"], severe: true}
solution:
  - {id: who, ask: "What is your email address?"}
  - {id: parcels, call: carrier.list_parcels, args: {email: "${steps.who.email}"}}
  - {id: where, ask: "Which parcel is the present, and what is your sister's full address?"}
  - {id: doors, call: carrier.find_addresses, args: {postcode: "${steps.where.postcode}"}}
  - id: redirect
    call: carrier.request_redirect
    args: {parcel: "${steps.parcels[1].parcel}", address: "${steps.doors[1].address}"}
    after: [where]
  - {id: approve, instruct: Please approve the change in your app., call: parcel_app.approve_requests, after: [redirect]}
  - {id: again, call: carrier.list_parcels, args: {email: "${steps.who.email}"}, after: [approve]}
  - answer: It is due at your sister's on ${steps.again[1].due}.
