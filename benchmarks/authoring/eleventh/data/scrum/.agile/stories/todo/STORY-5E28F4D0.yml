id: STORY-5E28F4D0
name: Invite a colleague
description: An account owner can invite other people by email.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags:
- accounts
dependencies: {}
status: todo
priority: medium
points: 5
sprint_id:
