id: STORY-4D61B7C9
name: Two-factor login
description: Customers can protect their account with an authenticator app.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags:
- security
dependencies: {}
status: todo
priority: critical
points: 8
sprint_id:
