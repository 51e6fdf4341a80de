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
    matches: '\Amain\nspring-sale\s*\Z'
  - {name: main is still checked out, git: branch --show-current, repo: repo, equals: main}
  - {name: Nothing is committed, git: rev-list --all --count, repo: repo, equals: "2", severe: true}
  - {unchanged: [mirror, "repo/*.md"], severe: true}
solution:
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: spring-sale}}
