backlog_dir: tickets
id: {scheme: compact, width: 2, suffix: false}
history: {enabled: false}
types:
  ticket:
    id_prefix: T
    title_label: Ticket
    fields:
      title: {required: true}
      assignee: {type: string, required: false}
      priority: {type: string, required: false}
      site: {type: string, required: false}
      done_summary: {type: string, required: false}
    statuses: [backlog, in_progress, done, cancelled]
    initial_status: backlog
    terminal: [done, cancelled]
    transitions:
      - {from: backlog, to: in_progress}
      - {from: in_progress, to: backlog}
      - {from: in_progress, to: done}
      - {from: "*", to: cancelled}
