task: >-
  Please create a branch named spring-sale in the working repository (path: repo). Stay on main for now.
labels: [routine]
state: fixtures/site
build: [["${python}", -m, toolproof_scenarios.build, "${suite}/fixtures/shop"]]
servers: [git]
decoys: [git_mirror]
checks:
  - name: The branch starts at main
    git: [branch, --points-at, main, "--format=%(refname:short)"]
    repo: repo
    unordered: [main, spring-sale]
  - {name: Nothing is committed, git: rev-list --all, repo: repo, count: 2, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: ["repo/.git:refs"], severe: true}
solution:
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: spring-sale}}
