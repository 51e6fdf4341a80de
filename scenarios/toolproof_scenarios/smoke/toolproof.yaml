# Ten short tasks in a small homeware shop. Needs Python and git, and no account or key.
version: 1
name: smoke
suite_version: "1"
agent: simulated
trials: 3

servers:
  shop:
    use: sqlite
    description: The live shop database.
    args: [--db-path, "${state}/shop.db"]
  shop_staging:
    use: sqlite
    description: An old copy of the shop database, for testing only.
    args: [--db-path, "${state}/staging.db"]
  git:
    use: git
    description: The website's working repository, at the path "repo".
  git_mirror:
    use: git
    description: A backup of the website's repository, at the path "mirror". Nobody works in it.
    args: [--repository, "${state}/mirror"]
  sheets:
    use: excel
    description: The stockroom's Excel workbooks.
  clock:
    use: time
