id: STORY-2B94D1F6
name: Change payment card
description: Customers can replace their card without calling us.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags:
- billing
dependencies: {}
status: in_progress
priority: high
points: 3
sprint_id:
