id: STORY-1A7C30E2
name: Download invoices
description: Customers can download any past invoice as a PDF.
created_at: '2026-12-01T09:30:00'
updated_at: '2026-12-14T16:05:00'
created_by:
tags:
- billing
dependencies: {}
status: in_progress
priority: high
points: 5
sprint_id:
