id: TASK-B6E4793C
name: Authenticator setup screen
description: Show the QR code and verify the first code.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: todo
story_id: STORY-4D61B7C9
priority: medium
assignee: Priya
estimated_hours: 6.5
actual_hours:
due_date:
notes: []
