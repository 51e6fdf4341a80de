id: TASK-A5B317D9
name: Recovery codes
description: Issue ten single-use codes.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: blocked
story_id: STORY-4D61B7C9
priority: medium
assignee: Jonas
estimated_hours: 3.0
actual_hours:
due_date:
notes: []
