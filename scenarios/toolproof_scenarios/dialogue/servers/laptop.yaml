instructions: The customer's laptop, with the backup app on it.
tools:
  look_at_app:
    description: Read what the backup app shows.
    gives: >-
      SELECT 'Last attempt failed: not enough space in your account' AS last_error, power,
      iif(photos_included, 'Documents, Photos', 'Documents') AS folders_included,
      iif(photos_included, 'none', 'Photos') AS folders_left_out FROM laptop
  plug_in:
    description: Connect the laptop's charger.
    writes: ["UPDATE laptop SET power = 'mains'"]
    gives: SELECT power FROM laptop
  include_photos:
    description: Tick the Photos folder in the backup app.
    writes: ["UPDATE laptop SET photos_included = 1"]
    gives: SELECT 'Documents, Photos' AS folders_included
  start_backup:
    description: Run a backup, and wait for it to end.
    requires:
      "The app says: backups don't run on battery": (SELECT power = 'mains' FROM laptop)
      "The app says: not enough space in your account": >-
        (SELECT sum(gb) FROM backups WHERE account = 'VT-2291' AND id != 'BK-14') + (SELECT gb FROM next_backup) <= 500
    writes: ["REPLACE INTO backups SELECT 'BK-14', 'VT-2291', 'Laptop', '2026-04-02', gb, files FROM next_backup"]
    gives: >-
      SELECT 'Backup finished' AS message, iif(photos_included, 'none', 'Photos') AS folders_left_out FROM laptop
