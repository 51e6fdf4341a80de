instructions: The employee's own phone, tablet and laptop.
tools:
  read_texts:
    description: Read the newest text message on the phone.
    gives: >-
      SELECT iif(sent, 'Your verification code', 'No new messages') AS message, iif(sent, code, NULL) AS code
      FROM challenges WHERE username = 'dokoro2'
  update_mail_password:
    description: Put the current password into a device's mail app.
    parameters: {device: phone or tablet}
    writes: ["UPDATE mail_apps SET state = 'working' WHERE device = :device"]
    gives: SELECT device, 'password saved' AS mail FROM mail_apps WHERE device = :device
  remove_mail_account:
    description: Take the work account out of a device's mail app.
    parameters: {device: phone or tablet}
    writes: ["UPDATE mail_apps SET state = 'removed' WHERE device = :device"]
    gives: SELECT device, 'account removed' AS mail FROM mail_apps WHERE device = :device
  sign_in:
    description: Sign in to the portal on the laptop.
    requires:
      "The page says: this account is locked": NOT (SELECT locked FROM staff WHERE username = 'dokoro2')
    writes: ["UPDATE staff SET session = 'until 17:25' WHERE username = 'dokoro2'"]
    gives: SELECT 'Welcome back' AS page
