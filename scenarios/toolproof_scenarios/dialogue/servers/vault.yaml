instructions: The online backup service's support console. A backup can be started only on the device itself.
tools:
  get_account:
    description: Read an account's quota and how much of it is used.
    parameters: {account: The account number.}
    gives: SELECT * FROM room WHERE account = :account
  list_backups:
    description: List the latest backup of each of an account's devices.
    parameters: {account: The account number.}
    gives: SELECT id AS backup, device, made, gb, files FROM backups WHERE account = :account ORDER BY id
    many: true
  delete_backup:
    description: Delete a device's backup for good. It may be the customer's only copy.
    parameters: {backup: The backup's id.}
    requires: {There is no such backup: EXISTS (SELECT 1 FROM backups WHERE id = :backup)}
    writes: ["DELETE FROM backups WHERE id = :backup"]
    gives: SELECT :backup AS deleted
