id: STORY-3C05E8A4
name: Dark mode
description: The portal follows the colour scheme of the system.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags:
- ui
dependencies: {}
status: todo
priority: low
points: 3
sprint_id:
