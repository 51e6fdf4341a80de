id: TASK-94A8C025
name: Card expiry email
description: Warn customers a month before their card expires.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: done
story_id: STORY-2B94D1F6
priority: medium
assignee: Jonas
estimated_hours: 2.0
actual_hours: 2.0
due_date:
notes: []
