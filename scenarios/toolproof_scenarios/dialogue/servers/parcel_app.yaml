instructions: The carrier's app on the customer's phone.
tools:
  approve_requests:
    description: Approve the changes that are waiting in the app.
    requires:
      The app shows nothing to approve: EXISTS (SELECT 1 FROM parcels WHERE email = 'h.sato@example.com' AND requested NOT NULL)
    writes:
      - >-
        UPDATE parcels SET address = requested, requested = NULL,
        due = (SELECT first_delivery FROM addresses WHERE id = requested)
        WHERE email = 'h.sato@example.com' AND requested NOT NULL
    gives: SELECT 'Approved' AS screen
