id: TASK-61F0A3B8
name: Invoice PDF template
description: Lay out the invoice with the new logo and VAT lines.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: in_progress
story_id: STORY-1A7C30E2
priority: medium
assignee: Priya
estimated_hours: 5.0
actual_hours:
due_date:
notes: []
