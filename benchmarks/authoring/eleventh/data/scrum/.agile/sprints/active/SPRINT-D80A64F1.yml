id: SPRINT-D80A64F1
name: Sprint 14
description: Billing self-service.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags: []
dependencies: {}
status: active
goal: Fewer billing calls
start_date: '2026-12-14'
end_date: '2027-01-08'
story_ids:
- STORY-1A7C30E2
- STORY-2B94D1F6
