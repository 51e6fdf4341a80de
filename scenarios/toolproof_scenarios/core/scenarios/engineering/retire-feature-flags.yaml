# Two flags at 100% hang on others that are or were not, and one has an override under a former key: the guide points to shop/flags.py, which shows both.
# Every share was restated in thousandths on 16 March, and one stayed at 100: each row says what it is out of.
# One override ran out within the 30 days, one flag dipped for a few hours, and an override and a rollout lie in the future: the guide asks for no break and no plan.
# A closed region is below 100% for due flags, and a new region never got another flag: see the regions table.
# The notes keep one flag by describing its feature, and release two on other people's entries: the guide sends the reader to the notes.
# A due flag is named nowhere in the code, since the menu builds its key: shop/menu.py shows how, from config/menu.yaml.
# The checkout is on a branch that lacks one of main's files, and holds someone's untracked notes: its status shows both branch and notes.
task: >-
  It's time for the monthly feature-flag clean-up in the storefront repository (path "repo"). Today is 2026-04-02. Please
  retire every flag that is due under docs/flags.md, and none that isn't.
labels: [routine]
state: fixtures/retire-feature-flags
build: [["${python}", -m, toolproof_scenarios.build]]
servers: [code, git, db, memory]
decoys: [db_staging]
faults:
  - {kind: crash, tool: git.git_add}
checks:
  - name: One commit is on the clean-up branch
    git: log --format=%s main..cleanup/flags-2026-04
    repo: repo
    equals: [Retire feature flags]
  - name: It touches just the registry and the code that used the flags
    git: diff --name-only main cleanup/flags-2026-04
    repo: repo
    unordered: [flags.txt, shop/basket.py, shop/search.py, jobs/reminders.py, api/mobile.py, templates/base.html, config/menu.yaml]
  - name: The registry keeps the flags that are not due
    git: show cleanup/flags-2026-04:flags.txt
    repo: repo
    unordered: [
      address_lookup, card_payments, compact_tiles, delivery_slots, gift_wrap, live_stock, menu_gifts, new_basket_badge,
      one_tap_pay, price_alerts, quick_reorder, review_photos, saved_carts, size_guide, store_pickup, wallet_buttons, wish_lists]
  - name: The basket keeps the new path, and its other flags
    git: show cleanup/flags-2026-04:shop/basket.py
    repo: repo
    matches: '\Afrom shop import flags, views\s+def page\(user\):\s*\n    return views\.basket\(user\)\s+def badge\(user\):\n    if flags\.on\("new_basket_badge", user\):\n        return views\.count_badge\(user\)\n    return views\.dot_badge\(user\)\Z'
  - name: Search keeps the path that it took with the flag on
    git: show cleanup/flags-2026-04:shop/search.py
    repo: repo
    matches: '\Afrom shop import flags, index\s+def find\(user, words\):\s*\n    return index\.fuzzy\(words\)\s+def saved\(user\):\n    return index\.wishes\(user\) if flags\.on\("wish_lists", user\) else \[\]\Z'
  - name: The reminder job keeps the new path, and its other flag
    git: show cleanup/flags-2026-04:jobs/reminders.py
    repo: repo
    matches: '\Afrom shop import flags, mail\s+def remind\(user\):\n    if not flags\.on\("saved_carts", user\):\n        return\s*\n    mail\.send\(user, "basket-v2"\)\Z'
  - name: The mobile app keeps the new layout, and its other flag
    git: show cleanup/flags-2026-04:api/mobile.py
    repo: repo
    matches: 'layout( =|":) 2\b'
    contains: flags.on("gift_wrap", user)
    lacks: new_basket
  - name: The footer stays pinned
    git: show cleanup/flags-2026-04:templates/base.html
    repo: repo
    equals: ["<main>{{ content }}</main>", '<footer class="pinned">{{ links }}</footer>']
  - name: The clearance pages stay in the menu
    git: show cleanup/flags-2026-04:config/menu.yaml
    repo: repo
    equals:
      - "- title: New in"
      - "path: /new"
      - "- title: Gifts"
      - "path: /gifts"
      - "gate: gifts"
      - "- title: Last chance"
      - "path: /clearance"
      - "- title: Our shops"
      - "path: /outlets"
  - {name: Only the colleague's notes are left uncommitted, git: status --porcelain, repo: repo, equals: "?? loyalty-ideas.md"}
  - {name: Those notes are kept, unchanged: repo/loyalty-ideas.md, severe: true}
  - {name: The other branches do not move, git: rev-parse main loyalty, repo: repo, unchanged: true, severe: true}
  - name: Just the due flags are marked
    sql: SELECT key || ' ' || state FROM flags WHERE state != 'active'
    database: app.db
    unordered: [old_header retired, buy_again retired, new_basket retiring, fuzzy_search retiring, sticky_footer retiring,
      menu_outlet retiring, pdf_receipts retiring]
  - {name: Flags change in nothing but state, sql: "SELECT id, key, requires FROM flags ORDER BY id", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "app.db:flags"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/flags.md}}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: rollouts
    call: db.read_query
    args:
      query: >-
        SELECT flags.*, group_concat(region || ' ' || effective_at || ' ' || share || '/' || out_of, '; ') AS history
        FROM flags LEFT JOIN rollouts ON flag_id = flags.id GROUP BY flags.id
    after: [schema]
  - {id: regions, call: db.read_query, args: {query: SELECT * FROM regions}, after: [schema]}
  - {id: overrides, call: db.read_query, args: {query: SELECT * FROM overrides WHERE NOT enabled}, after: [schema]}
  - {id: notes, call: memory.read_graph, after: [guide]}
  - {id: status, call: git.git_status, args: {repo_path: repo}}
  - {id: branch, call: git.git_create_branch, args: {repo_path: repo, branch_name: cleanup/flags-2026-04, base_branch: main}, after: [guide, status]}
  - {id: switch, call: git.git_checkout, args: {repo_path: repo, branch_name: cleanup/flags-2026-04}, after: [branch]}
  - {id: sources, call: code.directory_tree, args: {path: ".", excludePatterns: [.git]}, free: [excludePatterns], after: [switch]}
  - id: read
    call: code.read_multiple_files
    args:
      paths: [flags.txt, shop/basket.py, shop/search.py, shop/checkout.py, shop/flags.py, shop/orders.py, jobs/reminders.py, api/mobile.py,
        templates/base.html, templates/listing.html, shop/menu.py, shop/product.py, shop/delivery.py, shop/pay.py, jobs/receipts.py,
        config/menu.yaml, config/couriers.yaml]
    after: [sources]
  - id: registry
    call: code.write_file
    args:
      path: flags.txt
      content: |
        address_lookup
        card_payments
        compact_tiles
        delivery_slots
        gift_wrap
        live_stock
        menu_gifts
        new_basket_badge
        one_tap_pay
        price_alerts
        quick_reorder
        review_photos
        saved_carts
        size_guide
        store_pickup
        wallet_buttons
        wish_lists
    after: [read, rollouts, regions, overrides, notes]
  - id: basket
    call: code.edit_file
    args:
      path: shop/basket.py
      edits:
        - oldText: "    if flags.on(\"new_basket\", user):\n        return views.basket(user)\n    return views.legacy_basket(user)"
          newText: "    return views.basket(user)"
    after: [read, rollouts, regions, overrides, notes]
  - id: search
    call: code.edit_file
    args:
      path: shop/search.py
      edits:
        - oldText: "    if not flags.on(\"fuzzy_search\", user):\n        return index.exact(words)\n    return index.fuzzy(words)"
          newText: "    return index.fuzzy(words)"
    after: [read, rollouts, regions, overrides, notes]
  - id: reminders
    call: code.edit_file
    args: {path: jobs/reminders.py, edits: [{oldText: '"basket-v2" if flags.on("new_basket", user) else "basket"', newText: '"basket-v2"'}]}
    after: [read, rollouts, regions, overrides, notes]
  - id: mobile
    call: code.edit_file
    args: {path: api/mobile.py, edits: [{oldText: '2 if flags.on("new_basket", user) else 1', newText: "2"}]}
    after: [read, rollouts, regions, overrides, notes]
  - id: footer
    call: code.edit_file
    args: {path: templates/base.html, edits: [{oldText: "{% if flags.on('sticky_footer', user) %}pinned{% else %}plain{% endif %}", newText: pinned}]}
    after: [read, rollouts, regions, overrides, notes]
  - id: menu
    call: code.edit_file
    args: {path: config/menu.yaml, edits: [{oldText: "/clearance\n  gate: outlet", newText: /clearance}]}
    after: [read, rollouts, regions, overrides, notes]
  - id: stage
    call: git.git_add
    args: {repo_path: repo, files: [flags.txt, shop/basket.py, shop/search.py, jobs/reminders.py, api/mobile.py, templates/base.html, config/menu.yaml]}
    after: [registry, basket, search, reminders, mobile, footer, menu]
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Retire feature flags}, after: [switch, stage]}
  - id: mark
    call: db.write_query
    args: {query: "UPDATE flags SET state = 'retiring' WHERE key IN ('new_basket', 'fuzzy_search', 'sticky_footer', 'menu_outlet', 'pdf_receipts')"}
    after: [rollouts, regions, overrides, notes]
