project:
  name: customer-portal
  version: 1.0.0
agile:
  methodology: scrum
  story_point_scale: [1, 2, 3, 5, 8, 13, 21]
  sprint_duration_weeks: 2
