id: TASK-83D2B6F7
name: Card form
description: Embed the card form of the payment provider.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: in_progress
story_id: STORY-2B94D1F6
priority: medium
assignee: Jonas
estimated_hours: 6.0
actual_hours:
due_date:
notes: []
