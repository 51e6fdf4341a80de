"""Turns fixtures written as text into databases, workbooks, documents and repositories.

    state: fixtures/late-refund
    build: [["${python}", -m, toolproof_scenarios.build, "${suite}/fixtures/company"]]

It works in the current folder. The folders given as arguments are copied in first: a later one wins over an earlier
one, and the state's own files win over all. Then each source, at any depth, is replaced by what it describes.

    NAME.db.sql      NAME.db        SQLite; a line `-- schema: helpdesk` (or `billing`) brings that server's tables
    NAME.duckdb.sql  NAME.duckdb.init   for the DuckDB server's --init-sql; it ends by confining DuckDB to its folder
    NAME.xlsx.yaml   NAME.xlsx      a workbook
    NAME.docx.md     NAME.docx      a Word document
    NAME.git.yaml    NAME/          a git repository
    NAME.graph.yaml  NAME.jsonl     the memory server's knowledge graph

To add to a shared source, name a part: `shop.db.refund.sql` or `repo.git.hotfix.yaml` is applied after the main
source, parts in the order of their names. To make a twin, write `shop.db` in a file `staging.db.like`: the twin starts
from that main source (without its parts; the path is relative to the file), and its own sources follow.

A workbook maps sheet names to rows, or to CSV text. A part replaces the sheets that it names.

    Stock:
      - [SKU, Count, Counted]
      - [MUG-01, 42, 2026-03-02]      # a date; "2026-03-02" is text, and "=B2*2" a formula
    Prices: |
      SKU,Price
      MUG-01,12.50

In CSV text, plain numbers and ISO dates become numbers and dates; `007` stays text.

A document is Markdown: `#` headings, paragraphs, `-` and `1.` lists, and `|` tables. Inline marks stay as typed.

A repository is a list of commits, then what is left uncommitted. A file's value is its text, or null to delete it.

    commits:
      - message: Add the price list
        author: Ada Okafor <ada@example.com>    # by default the previous commit's
        date: 2026-03-02T09:00:00Z              # by default an hour after the previous commit
        files: {prices.csv: "MUG-01,12.50\\n"}
        tag: v1.0
      - {message: Try a discount, branch: sale, files: {prices.csv: "MUG-01,9.00\\n"}}
    branches: {release/1.0: v1.0}               # more branches, and where they point
    checkout: main                              # by default the last commit's branch
    staged: {notes.md: "Draft\\n"}
    unstaged: {prices.csv: "MUG-01,13.00\\n"}    # changed or untracked

A commit goes on the previous commit's branch (at first `main`) unless it names one; a new branch starts from the
previous commit, or from `start: REVISION`. Hashes are the same on every machine.

A graph has `entities: {NAME: {type: person, observations: [TEXT]}}` and `relations: [[FROM, VERB, TO]]`.
"""
