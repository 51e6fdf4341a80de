id: TASK-72C9E514
name: Invoice list page
description: List invoices by month.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: done
story_id: STORY-1A7C30E2
priority: medium
assignee: Priya
estimated_hours: 4.0
actual_hours: 4.5
due_date:
notes: []
