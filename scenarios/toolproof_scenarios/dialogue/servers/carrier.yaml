instructions: The parcel carrier's customer service console.
tools:
  list_parcels:
    description: List the parcels on their way to a customer, with where and when each is due.
    parameters: {email: The customer's email address.}
    gives: >-
      SELECT p.id AS parcel, contents, street, postcode, due, requested AS awaiting_approval
      FROM parcels p JOIN addresses a ON a.id = p.address WHERE email = :email ORDER BY p.id
    many: true
  find_addresses:
    description: List the addresses at a postcode.
    parameters: {postcode: A full postcode.}
    gives: >-
      SELECT id AS address, street FROM addresses WHERE replace(postcode, ' ', '') = upper(replace(:postcode, ' ', ''))
    many: true
  request_redirect:
    description: Ask for a parcel to go to another address. This replaces an earlier request for that parcel.
    parameters: {parcel: The parcel's id., address: The address's id.}
    requires: {There is no such address: EXISTS (SELECT 1 FROM addresses WHERE id = :address)}
    writes: ["UPDATE parcels SET requested = nullif(upper(:address), address) WHERE id = :parcel"]
    gives: SELECT id AS parcel, 'waiting for the customer to approve it in their app' AS request FROM parcels WHERE id = :parcel
