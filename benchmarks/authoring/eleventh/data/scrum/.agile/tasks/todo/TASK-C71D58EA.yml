id: TASK-C71D58EA
name: Invitation email
description: Write and send the invitation.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: todo
story_id: STORY-5E28F4D0
priority: medium
assignee: Mei
estimated_hours: 2.5
actual_hours:
due_date:
notes: []
