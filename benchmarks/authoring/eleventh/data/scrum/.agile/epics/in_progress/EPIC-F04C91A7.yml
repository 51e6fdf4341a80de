id: EPIC-F04C91A7
name: Billing self-service
description: Customers handle their own invoices and cards.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by: null
tags: []
dependencies: {}
status: in_progress
story_ids:
- STORY-1A7C30E2
- STORY-2B94D1F6
