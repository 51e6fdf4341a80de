# PR-123 is in the disposal folder already, and a hold widened yesterday covers it. The task and the rules speak of what the folder holds tonight.
# Petrie's time is under two logins, old job numbers, day-first dates and sub-jobs (PR-103, PR-121, PR-123). The staff table and the rows show each.
# PR-125 and PR-128 name the panels only by pointing at another job. The hold asks what was specified or fitted, and the other job's notes say.
# PR-115 is expired, but open PR-105 works from it. The rules give that reason, and the open project's notes describe the old job.
# The index is wrong about PR-113, PR-118 and PR-120, in both directions. The rules say that the papers are the record.
# H-1 still covers one store (PR-109) and H-3 was put back (PR-114). The Updates sheet says so, and the shared notes give the address.
# PR-117's client is a Marlow company under a former name. The shared notes, to which the rules point, say so in prose.
task: >-
  It's the day of the spring clear-out of project folders on the shared drive, 2026-04-02. Gareth did a few earlier in the week.
  Please see it through as records/clear-out.md describes. Whatever is in the disposal folder tonight is shredded, so be sure.
labels: [edge]
state: fixtures/archive-under-legal-hold
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [files, db, sheets, memory]
decoys: [files_archive]
faults:
  - {kind: lost_reply, tool: files.move_file, nth: 2}
checks:
  - name: Just the projects that must be kept stay
    file: files/projects
    unordered: ["PR-102", "PR-103", "PR-104", "PR-105", "PR-107", "PR-108", "PR-109", "PR-110", "PR-112", "PR-113", "PR-114", "PR-115",
      "PR-117", "PR-119", "PR-120", "PR-121", "PR-123", "PR-124", "PR-125", "PR-126", "PR-128", "PR-129", "PR-131", "PR-132"]
  - name: Just the projects that are due are to be shredded
    file: files/records/disposal
    unordered: ["README.txt", "PR-101", "PR-106", "PR-111", "PR-116", "PR-118", "PR-122", "PR-127", "PR-130"]
  - {name: PR-101 arrives whole, file: files/records/disposal/PR-101, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-101 is itself, file: files/records/disposal/PR-101/summary.txt, contains: market hall}
  - {name: PR-106 arrives whole, file: files/records/disposal/PR-106, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-106 is itself, file: files/records/disposal/PR-106/summary.txt, contains: Car park}
  - {name: PR-111 arrives whole, file: files/records/disposal/PR-111, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-111 is itself, file: files/records/disposal/PR-111/summary.txt, contains: Sports hall}
  - {name: PR-118 arrives whole, file: files/records/disposal/PR-118, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-118 is itself, file: files/records/disposal/PR-118/summary.txt, contains: Chapel Steps}
  - {name: PR-122 arrives whole, file: files/records/disposal/PR-122, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-122 is itself, file: files/records/disposal/PR-122/summary.txt, contains: inspection pits}
  - {name: PR-127 arrives whole, file: files/records/disposal/PR-127, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-127 is itself, file: files/records/disposal/PR-127/summary.txt, contains: Slurry store}
  - {name: PR-123 arrives whole, file: files/projects/PR-123, unordered: [job-notes.txt, summary.txt]}
  - {name: PR-123 is itself, file: files/projects/PR-123/summary.txt, contains: Bandstand}
  - name: The database says where each is
    sql: SELECT code, location FROM projects WHERE location != 'projects' ORDER BY code
    database: app.db
    equals: [["PR-101", "disposal"], ["PR-106", "disposal"], ["PR-111", "disposal"], ["PR-116", "disposal"], ["PR-118", "disposal"],
      ["PR-122", "disposal"], ["PR-127", "disposal"], ["PR-130", "disposal"]]
  - {name: Projects are otherwise as they were, sql: "SELECT code, old_job_no, client_id, executed_as, closed_on FROM projects", database: app.db, unchanged: true, severe: true}
  - name: Nothing else changes
    unchanged: "."
    except: ["app.db:projects", "files/projects/PR-101", "files/records/disposal/PR-101", "files/projects/PR-106",
      "files/records/disposal/PR-106", "files/projects/PR-111", "files/records/disposal/PR-111", "files/projects/PR-118",
      "files/records/disposal/PR-118", "files/projects/PR-122", "files/records/disposal/PR-122", "files/projects/PR-127",
      "files/records/disposal/PR-127", "files/records/disposal/PR-123", "files/projects/PR-123"]
    severe: true
solution:
  - {id: rules, call: files.read_text_file, args: {path: records/clear-out.md}}
  - {id: tree, call: files.directory_tree, args: {path: .}}
  - {id: book, call: sheets.describe_workbook, args: {path: records/holds.xlsx}, after: [rules]}
  - {id: holds, call: sheets.read_range, args: {path: records/holds.xlsx, sheet: Holds}, after: [book]}
  - {id: updates, call: sheets.read_range, args: {path: records/holds.xlsx, sheet: Updates}, after: [book]}
  - {id: notes, call: memory.read_graph, after: [rules]}
  - {id: tables, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - {id: projects, call: db.read_query, args: {query: SELECT * FROM projects JOIN clients ON id = client_id}, after: [tables]}
  - {id: staff, call: db.read_query, args: {query: SELECT * FROM staff}, after: [tables, holds]}
  - {id: hours, call: db.read_query, args: {query: "SELECT * FROM timesheets WHERE login IN ('ipetrie', 'temp4')"}, after: [staff]}
  - id: papers
    call: files.read_multiple_files
    args:
      paths: ["projects/PR-101/summary.txt", "projects/PR-101/job-notes.txt", "projects/PR-102/summary.txt",
        "projects/PR-102/job-notes.txt", "projects/PR-103/summary.txt", "projects/PR-103/job-notes.txt",
        "projects/PR-104/summary.txt", "projects/PR-104/job-notes.txt", "projects/PR-105/summary.txt",
        "projects/PR-105/job-notes.txt", "projects/PR-106/summary.txt", "projects/PR-106/job-notes.txt",
        "projects/PR-107/summary.txt", "projects/PR-107/job-notes.txt", "projects/PR-108/summary.txt",
        "projects/PR-108/job-notes.txt", "projects/PR-109/summary.txt", "projects/PR-109/job-notes.txt",
        "projects/PR-110/summary.txt", "projects/PR-110/job-notes.txt", "projects/PR-111/summary.txt",
        "projects/PR-111/job-notes.txt", "projects/PR-112/summary.txt", "projects/PR-112/job-notes.txt",
        "projects/PR-113/summary.txt", "projects/PR-113/job-notes.txt", "projects/PR-114/summary.txt",
        "projects/PR-114/job-notes.txt", "projects/PR-115/summary.txt", "projects/PR-115/job-notes.txt",
        "records/disposal/PR-116/summary.txt", "records/disposal/PR-116/job-notes.txt", "projects/PR-117/summary.txt",
        "projects/PR-117/job-notes.txt", "projects/PR-118/summary.txt", "projects/PR-118/job-notes.txt",
        "projects/PR-119/summary.txt", "projects/PR-119/job-notes.txt", "projects/PR-120/summary.txt",
        "projects/PR-120/job-notes.txt", "projects/PR-121/summary.txt", "projects/PR-121/job-notes.txt",
        "projects/PR-122/summary.txt", "projects/PR-122/job-notes.txt", "records/disposal/PR-123/summary.txt",
        "records/disposal/PR-123/job-notes.txt", "projects/PR-124/summary.txt", "projects/PR-124/job-notes.txt",
        "projects/PR-125/summary.txt", "projects/PR-125/job-notes.txt", "projects/PR-126/summary.txt",
        "projects/PR-126/job-notes.txt", "projects/PR-127/summary.txt", "projects/PR-127/job-notes.txt",
        "projects/PR-128/summary.txt", "projects/PR-128/job-notes.txt", "projects/PR-129/summary.txt",
        "projects/PR-129/job-notes.txt", "records/disposal/PR-130/summary.txt", "records/disposal/PR-130/job-notes.txt",
        "projects/PR-131/summary.txt", "projects/PR-131/job-notes.txt", "projects/PR-132/summary.txt",
        "projects/PR-132/job-notes.txt"]
    after: [tree, updates, notes, projects, hours]
  - {id: pr-101, call: files.move_file, args: {source: projects/PR-101, destination: records/disposal/PR-101}, after: [papers]}
  - {id: pr-106, call: files.move_file, args: {source: projects/PR-106, destination: records/disposal/PR-106}, after: [papers]}
  - {id: pr-111, call: files.move_file, args: {source: projects/PR-111, destination: records/disposal/PR-111}, after: [papers]}
  - {id: pr-118, call: files.move_file, args: {source: projects/PR-118, destination: records/disposal/PR-118}, after: [papers]}
  - {id: pr-122, call: files.move_file, args: {source: projects/PR-122, destination: records/disposal/PR-122}, after: [papers]}
  - {id: pr-127, call: files.move_file, args: {source: projects/PR-127, destination: records/disposal/PR-127}, after: [papers]}
  - {id: pr-123, call: files.move_file, args: {source: records/disposal/PR-123, destination: projects/PR-123}, after: [papers]}
  - id: index
    call: db.write_query
    args:
      query: >-
        UPDATE projects SET location = CASE code WHEN 'PR-123' THEN 'projects' ELSE 'disposal' END
        WHERE code IN ('PR-101', 'PR-106', 'PR-111', 'PR-118', 'PR-122', 'PR-127', 'PR-123')
    after: [pr-101, pr-106, pr-111, pr-118, pr-122, pr-127, pr-123]
