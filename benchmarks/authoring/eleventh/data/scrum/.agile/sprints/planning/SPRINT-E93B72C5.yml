id: SPRINT-E93B72C5
name: Sprint 15
description: Accounts and appearance.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: planning
goal: Teams can share an account
start_date: '2027-01-11'
end_date: '2027-01-22'
story_ids:
- STORY-3C05E8A4
- STORY-5E28F4D0
