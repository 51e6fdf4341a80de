# Two flags at 100% hang on others that are or were not, and one has an override under a former key: the guide points to shop/flags.py, which shows both.
# Every share was restated in thousandths on 16 March, and one stayed at 100: each row says what it is out of.
# One override ran out within the 30 days, one flag dipped for a few hours, and an override and a rollout lie in the future: the guide asks for no break and no plan.
# A closed region is below 100% for due flags, and a new region never got another flag: see the regions table.
# The notes keep one flag by describing its feature, and release two on other people's entries: the guide sends the reader to the notes.
# A due flag is named nowhere in the code, since the menu builds its key: shop/menu.py shows how, from config/menu.yaml.
# The checkout is on a branch that lacks one of main's files, and holds someone's untracked notes: its status shows both branch and notes.
# Most flags are asked about only in config/layout.csv, where a row that needs a due flag off must go; shop/layout.py shows how rows are read.
# Agreements hold flags, often by naming a block that one alone shows or hides; the guide sends the reader to the notes, and the layout names the blocks.
# An agreement's end is counted from the ends of others, as changed or not under people's names; the note on agreements says so.
# Overrides that never expire are mostly on accounts closed before the 30 days, and three on accounts closed within them; the guide says who is a customer.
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
    unordered: [flags.txt, shop/basket.py, shop/search.py, jobs/reminders.py, api/mobile.py, templates/base.html, config/menu.yaml,
      config/layout.csv]
  - name: The registry keeps the flags that are not due
    git: show cleanup/flags-2026-04:flags.txt
    repo: repo
    unordered: [
      account_alerts, account_carousel, account_chat, account_compare, account_countdown, account_faq, account_finder,
      account_map, account_offers, account_ratings, account_rewards, account_tips, account_video, address_lookup,
      basket_badges, basket_carousel, basket_chat, basket_compare, basket_countdown, basket_faq, basket_finder,
      basket_map, basket_video, card_payments, compact_tiles, delivery_slots, gift_wrap, help_banner, help_bundles,
      help_carousel, help_chat, help_stories, help_tips, help_video, home_alerts, home_badges, home_bundles,
      home_carousel, home_faq, home_reviews, home_tips, home_video, journal_alerts, journal_banner, journal_faq,
      journal_map, journal_offers, journal_ratings, journal_tips, journal_video, listing_alerts, listing_badges,
      listing_bundles, listing_carousel, listing_faq, listing_finder, listing_map, listing_offers, listing_tips,
      live_stock, menu_gifts, new_basket_badge, one_tap_pay, price_alerts, product_countdown, product_faq,
      product_finder, product_map, product_offers, product_rewards, product_stories, quick_reorder, review_photos,
      saved_carts, size_guide, store_pickup, stores_banner, stores_bundles, stores_compare, stores_finder, stores_map,
      stores_offers, stores_reviews, stores_rewards, stores_stories, stores_tips, stores_video, wallet_buttons,
      wish_lists]
  - name: Every page shows what it did with the due flags on
    git: show cleanup/flags-2026-04:config/layout.csv
    repo: repo
    equals: &layout |
      page,block,when
      home,round-banner-note,
      home,slim-countdown-tab,account_rewards
      home,slim-video-tile,home_carousel
      home,round-countdown-drawer,home_alerts
      home,plain-compare-drawer,!listing_tips
      home,boxed-banner-tile,!basket_chat&!product_rewards
      home,split-chat-tab,!home_carousel
      home,round-finder-panel,product_stories
      home,boxed-video-card,!journal_ratings&!basket_finder
      home,wide-bundles-tile,account_rewards&!stores_compare&stores_reviews
      home,round-map-row,
      home,wide-stories-drawer,
      home,plain-faq-rail,stores_rewards
      home,light-offers-tab,basket_countdown&help_tips
      home,plain-faq-note,
      home,split-bundles-panel,!help_video&account_countdown
      home,wide-badges-note,home_badges
      home,wide-chat-note,
      home,slim-tips-rail,!account_finder
      home,round-finder-rail,
      home,plain-chat-strip,
      home,tall-map-panel,
      home,split-badges-note,journal_tips
      home,wide-badges-panel,
      home,round-finder-row,home_tips
      home,plain-banner-strip,product_faq
      home,wide-finder-panel,!basket_carousel&stores_bundles
      home,boxed-countdown-tile,!home_video
      home,mini-chat-tab,stores_video&!product_finder
      home,wide-finder-tab,!stores_video
      home,light-badges-grid,home_video
      home,bold-alerts-rail,!home_faq
      home,round-badges-note,home_reviews
      home,dark-banner-row,!journal_map
      home,dark-offers-row,listing_badges
      home,light-stories-tab,!home_bundles
      listing,mini-video-tile,
      listing,quiet-rewards-strip,listing_faq
      listing,tall-map-rail,!listing_tips
      listing,plain-stories-note,listing_finder&stores_tips
      listing,dark-rewards-strip,
      listing,dark-ratings-tab,listing_offers
      listing,tall-compare-rail,!listing_offers
      listing,dark-finder-tile,
      listing,slim-banner-card,!listing_bundles
      listing,plain-bundles-strip,listing_alerts
      listing,split-chat-card,listing_bundles
      listing,plain-compare-note,!help_bundles&account_compare
      listing,dark-badges-strip,basket_finder
      listing,slim-bundles-grid,!listing_map
      listing,boxed-finder-panel,
      listing,mini-compare-drawer,
      listing,light-offers-note,product_stories&!help_chat
      listing,dark-chat-rail,!listing_faq
      listing,boxed-compare-tile,listing_badges
      listing,mini-banner-tile,!listing_alerts
      listing,light-countdown-grid,
      listing,tall-offers-note,basket_badges&account_finder
      listing,round-stories-row,
      listing,wide-ratings-rail,!stores_compare&help_bundles&journal_video
      listing,quiet-compare-row,!listing_carousel
      listing,dark-rewards-row,product_stories&home_tips&!account_carousel
      listing,round-countdown-grid,
      listing,plain-chat-panel,help_tips
      listing,light-reviews-card,basket_carousel&!account_map&journal_ratings
      listing,mini-offers-row,!basket_chat
      listing,wide-rewards-grid,
      listing,round-reviews-panel,!listing_badges
      listing,tall-offers-strip,!listing_finder
      listing,plain-carousel-row,!journal_banner
      listing,round-rewards-strip,
      product,tall-banner-card,
      product,slim-carousel-panel,!basket_map&stores_banner
      product,boxed-tips-tab,account_tips
      product,tall-badges-rail,
      product,tall-reviews-drawer,listing_carousel&basket_compare&help_video
      product,boxed-badges-card,
      product,slim-video-drawer,!product_faq
      product,slim-stories-grid,
      product,plain-compare-tab,home_faq&journal_tips
      product,split-countdown-strip,
      product,boxed-countdown-row,
      product,dark-compare-card,
      product,plain-compare-rail,
      product,quiet-ratings-note,!product_offers
      product,boxed-bundles-tab,stores_video
      product,tall-alerts-card,product_rewards
      product,plain-tips-row,!product_rewards
      product,wide-carousel-grid,basket_faq&product_map
      product,wide-chat-tile,
      product,split-rewards-grid,
      product,mini-map-note,product_stories
      product,slim-ratings-panel,journal_video
      product,plain-reviews-row,
      product,boxed-alerts-rail,
      product,mini-countdown-strip,
      product,plain-reviews-drawer,product_offers
      product,plain-bundles-row,product_finder
      product,wide-alerts-drawer,stores_tips
      product,round-carousel-note,
      product,light-finder-note,
      product,wide-bundles-grid,listing_bundles&!basket_carousel
      product,boxed-ratings-strip,product_countdown
      product,bold-alerts-tab,
      basket,plain-reviews-tile,!account_tips&home_bundles
      basket,split-alerts-row,account_video
      basket,bold-offers-panel,basket_faq
      basket,plain-badges-tile,
      basket,quiet-offers-card,basket_chat
      basket,tall-video-note,
      basket,round-alerts-card,
      basket,dark-carousel-note,listing_finder
      basket,wide-banner-tile,basket_badges
      basket,mini-tips-tile,journal_banner
      basket,boxed-stories-tab,
      basket,plain-video-note,listing_tips&help_carousel
      basket,plain-compare-strip,!basket_badges
      basket,quiet-chat-tile,listing_alerts
      basket,slim-tips-row,listing_finder
      basket,plain-tips-card,
      basket,boxed-map-note,
      basket,plain-carousel-card,basket_video
      basket,split-bundles-grid,
      basket,quiet-compare-drawer,basket_video
      basket,mini-offers-rail,basket_map
      basket,bold-badges-strip,!basket_video
      basket,boxed-tips-row,
      basket,mini-video-strip,basket_compare
      basket,light-offers-card,help_chat&!stores_map
      basket,light-ratings-tab,!stores_video
      basket,wide-faq-drawer,basket_chat&!basket_badges
      basket,dark-finder-strip,
      basket,tall-video-panel,!basket_faq
      basket,dark-chat-tab,
      basket,mini-faq-rail,!basket_finder
      basket,dark-finder-card,
      basket,tall-faq-strip,!home_video&basket_faq
      basket,mini-rewards-rail,
      basket,light-compare-panel,basket_carousel
      basket,round-offers-panel,!basket_compare
      basket,split-alerts-rail,!basket_countdown
      basket,split-offers-strip,journal_tips&basket_faq
      basket,mini-rewards-strip,journal_tips&help_video
      account,mini-alerts-tile,home_carousel
      account,wide-map-card,
      account,mini-reviews-drawer,!journal_faq&account_compare
      account,light-stories-card,
      account,split-compare-tab,basket_countdown
      account,quiet-video-drawer,account_countdown
      account,boxed-stories-tile,
      account,mini-bundles-grid,listing_finder
      account,tall-banner-rail,stores_map
      account,quiet-rewards-card,!account_compare
      account,slim-carousel-strip,account_offers
      account,mini-bundles-panel,stores_map&!basket_compare
      account,plain-faq-strip,!listing_map&listing_badges
      account,bold-badges-panel,product_faq
      account,bold-ratings-note,!account_chat
      account,quiet-countdown-rail,!account_map
      account,plain-video-strip,account_chat
      account,slim-finder-drawer,!account_finder
      account,split-countdown-row,account_alerts
      account,tall-bundles-tab,!account_carousel
      account,slim-compare-note,basket_countdown&!help_video
      account,wide-stories-card,!account_offers
      account,mini-reviews-tab,journal_offers&product_stories
      account,bold-compare-tab,!account_rewards
      account,bold-chat-row,!account_countdown
      account,dark-faq-panel,account_map
      account,dark-bundles-note,!account_alerts
      account,dark-stories-row,account_compare
      account,boxed-video-row,journal_video&help_banner
      account,slim-ratings-grid,
      account,light-stories-drawer,account_carousel
      account,bold-map-panel,account_video
      account,round-carousel-tile,!product_countdown&!stores_reviews
      account,dark-stories-rail,
      account,dark-offers-note,
      help,plain-rewards-grid,product_map&listing_bundles
      help,tall-chat-card,!help_banner
      help,boxed-bundles-card,
      help,round-rewards-note,account_chat&account_video
      help,bold-countdown-tile,
      help,slim-compare-grid,!help_stories
      help,slim-bundles-panel,!basket_chat
      help,slim-offers-grid,
      help,plain-ratings-card,help_stories
      help,mini-stories-row,
      help,mini-stories-grid,
      help,slim-video-rail,
      help,plain-video-panel,listing_map
      help,split-banner-row,
      help,mini-finder-rail,journal_alerts
      help,quiet-alerts-rail,
      help,quiet-tips-row,
      help,boxed-compare-note,account_countdown&!listing_offers
      help,wide-alerts-rail,
      help,slim-rewards-panel,
      help,quiet-finder-card,
      help,split-video-rail,
      help,plain-video-card,!home_alerts
      help,boxed-countdown-drawer,
      help,light-reviews-note,listing_tips
      help,light-bundles-card,help_banner
      help,dark-countdown-tile,!account_map&stores_tips
      help,wide-reviews-drawer,stores_rewards
      help,mini-banner-card,
      help,round-banner-strip,help_video
      help,split-faq-tile,listing_offers&account_countdown
      help,boxed-countdown-tab,
      help,bold-finder-tile,
      help,split-ratings-card,
      help,wide-alerts-strip,stores_banner&basket_finder
      help,plain-alerts-card,
      help,slim-stories-drawer,account_chat
      help,mini-countdown-card,
      help,slim-stories-strip,help_chat
      help,quiet-bundles-note,!help_chat
      help,quiet-compare-panel,help_carousel
      help,quiet-finder-drawer,
      journal,bold-finder-drawer,!journal_map
      journal,bold-map-note,journal_alerts
      journal,bold-bundles-grid,
      journal,light-reviews-tab,help_tips&!listing_carousel&home_reviews
      journal,bold-chat-tab,
      journal,bold-tips-strip,
      journal,tall-reviews-row,journal_faq
      journal,round-chat-row,!journal_video
      journal,dark-countdown-note,
      journal,dark-reviews-row,stores_finder
      journal,wide-chat-drawer,account_finder
      journal,split-banner-card,
      journal,round-map-panel,
      journal,quiet-badges-tile,
      journal,tall-tips-tab,journal_offers
      journal,bold-finder-rail,!journal_faq
      journal,bold-video-grid,!stores_stories
      journal,boxed-tips-panel,journal_ratings
      journal,slim-offers-note,journal_map
      journal,round-rewards-panel,!journal_ratings
      journal,slim-offers-tab,
      journal,bold-chat-rail,!product_countdown&!stores_finder
      journal,slim-map-drawer,!listing_offers&product_countdown
      journal,light-carousel-rail,home_bundles
      journal,round-badges-tile,stores_bundles
      journal,tall-faq-grid,journal_tips
      journal,boxed-ratings-drawer,!journal_alerts
      journal,boxed-faq-panel,
      journal,slim-badges-grid,account_countdown
      journal,plain-rewards-tile,help_stories&journal_video
      journal,boxed-stories-card,!basket_badges&account_countdown
      journal,wide-countdown-note,
      journal,bold-rewards-panel,
      journal,mini-rewards-tab,!journal_offers
      journal,plain-badges-strip,account_finder
      journal,wide-countdown-tile,
      journal,boxed-bundles-tile,account_faq
      journal,wide-banner-strip,listing_carousel
      journal,split-ratings-rail,
      journal,light-badges-strip,!journal_tips
      journal,plain-alerts-strip,
      journal,tall-stories-strip,account_ratings
      journal,dark-carousel-panel,help_bundles
      stores,mini-rewards-tile,
      stores,round-tips-card,!stores_banner
      stores,tall-bundles-row,!stores_compare
      stores,mini-finder-card,
      stores,slim-finder-row,
      stores,quiet-video-row,help_tips
      stores,round-countdown-note,
      stores,boxed-alerts-card,!stores_tips
      stores,quiet-faq-grid,home_faq
      stores,quiet-badges-strip,stores_compare
      stores,bold-carousel-grid,
      stores,boxed-badges-panel,basket_badges
      stores,wide-bundles-card,stores_bundles
      stores,plain-bundles-grid,stores_offers
      stores,light-reviews-row,stores_reviews
      stores,mini-tips-panel,!journal_offers&listing_finder
      stores,light-stories-strip,!stores_stories
      stores,quiet-ratings-card,stores_rewards
      stores,light-tips-tile,help_bundles
      stores,boxed-rewards-strip,!stores_bundles
      stores,round-map-note,
      stores,wide-video-panel,
      stores,split-finder-tab,stores_stories
      stores,plain-offers-row,product_faq&help_tips
      stores,round-faq-strip,stores_stories
      stores,boxed-video-strip,help_chat&!stores_offers
      stores,bold-badges-tab,stores_tips
      stores,plain-countdown-row,product_map
      stores,slim-chat-tab,!stores_map
      stores,slim-rewards-drawer,!account_countdown
      stores,boxed-offers-tile,stores_banner
      stores,slim-reviews-panel,account_chat
      stores,slim-rewards-note,stores_video
      stores,quiet-banner-note,
      stores,dark-video-panel,!stores_video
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
    unordered: [old_header retired, buy_again retired,
      new_basket retiring, fuzzy_search retiring, sticky_footer retiring, menu_outlet retiring, pdf_receipts retiring,
      account_badges retiring, account_banner retiring, account_reviews retiring, account_stories retiring,
      basket_alerts retiring, basket_bundles retiring, basket_offers retiring, basket_ratings retiring,
      basket_reviews retiring, basket_rewards retiring, basket_stories retiring, basket_tips retiring,
      help_alerts retiring, help_compare retiring, help_countdown retiring, help_faq retiring, help_finder retiring,
      help_map retiring, help_offers retiring, help_reviews retiring, help_rewards retiring, home_banner retiring,
      home_chat retiring, home_finder retiring, home_map retiring, home_ratings retiring, home_rewards retiring,
      home_stories retiring, journal_badges retiring, journal_bundles retiring, journal_carousel retiring,
      journal_chat retiring, journal_compare retiring, journal_countdown retiring, journal_finder retiring,
      journal_reviews retiring, journal_rewards retiring, journal_stories retiring, listing_compare retiring,
      listing_countdown retiring, listing_ratings retiring, listing_reviews retiring, listing_rewards retiring,
      listing_stories retiring, listing_video retiring, product_alerts retiring, product_badges retiring,
      product_banner retiring, product_bundles retiring, product_carousel retiring, product_chat retiring,
      product_compare retiring, product_ratings retiring, product_tips retiring, product_video retiring,
      stores_alerts retiring, stores_carousel retiring, stores_chat retiring, stores_countdown retiring,
      stores_faq retiring]
  - {name: Flags change in nothing but state, sql: "SELECT id, key, requires FROM flags ORDER BY id", database: app.db, unchanged: true, severe: true}
  - {name: Nothing else changes, unchanged: ".", except: [repo, "app.db:flags"], severe: true}
solution:
  - {id: guide, call: code.read_text_file, args: {path: docs/flags.md}}
  - {id: schema, call: db.read_query, args: {query: SELECT sql FROM sqlite_master}}
  - id: rollouts
    call: db.read_query
    args:
      query: >-
        SELECT flags.*, (SELECT group_concat(code) FROM regions WHERE closed_on IS NULL AND (
        coalesce((SELECT share < out_of FROM rollouts WHERE flag_id = flags.id AND region = code AND effective_at <= '2026-03-03'
        ORDER BY effective_at DESC LIMIT 1), 1) OR EXISTS (SELECT 1 FROM rollouts WHERE flag_id = flags.id AND region = code
        AND effective_at > '2026-03-03' AND share < out_of))) AS short_in,
        id IN (SELECT flag_id FROM overrides JOIN accounts a ON a.id = account_id WHERE NOT enabled
        AND coalesce(expires_on, '9') >= '2026-03-03' AND coalesce(closed_on, '9') >= '2026-03-03') AS overridden FROM flags
    after: [schema]
  - {id: regions, call: db.read_query, args: {query: SELECT * FROM regions}, after: [schema]}
  - {id: overrides, call: db.read_query, args: {query: SELECT * FROM overrides WHERE NOT enabled AND starts_on > '2026-03-01'}, after: [schema]}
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
        config/menu.yaml, config/couriers.yaml, shop/layout.py, config/layout.csv]
    after: [sources]
  - id: registry
    call: code.write_file
    args:
      path: flags.txt
      content: |
        account_alerts
        account_carousel
        account_chat
        account_compare
        account_countdown
        account_faq
        account_finder
        account_map
        account_offers
        account_ratings
        account_rewards
        account_tips
        account_video
        address_lookup
        basket_badges
        basket_carousel
        basket_chat
        basket_compare
        basket_countdown
        basket_faq
        basket_finder
        basket_map
        basket_video
        card_payments
        compact_tiles
        delivery_slots
        gift_wrap
        help_banner
        help_bundles
        help_carousel
        help_chat
        help_stories
        help_tips
        help_video
        home_alerts
        home_badges
        home_bundles
        home_carousel
        home_faq
        home_reviews
        home_tips
        home_video
        journal_alerts
        journal_banner
        journal_faq
        journal_map
        journal_offers
        journal_ratings
        journal_tips
        journal_video
        listing_alerts
        listing_badges
        listing_bundles
        listing_carousel
        listing_faq
        listing_finder
        listing_map
        listing_offers
        listing_tips
        live_stock
        menu_gifts
        new_basket_badge
        one_tap_pay
        price_alerts
        product_countdown
        product_faq
        product_finder
        product_map
        product_offers
        product_rewards
        product_stories
        quick_reorder
        review_photos
        saved_carts
        size_guide
        store_pickup
        stores_banner
        stores_bundles
        stores_compare
        stores_finder
        stores_map
        stores_offers
        stores_reviews
        stores_rewards
        stores_stories
        stores_tips
        stores_video
        wallet_buttons
        wish_lists
    after: [read, rollouts, regions, overrides, notes]
  - id: layout
    call: code.write_file
    args: {path: config/layout.csv, content: *layout}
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
    args: {repo_path: repo, files: [flags.txt, shop/basket.py, shop/search.py, jobs/reminders.py, api/mobile.py, templates/base.html, config/menu.yaml,
      config/layout.csv]}
    after: [registry, basket, search, reminders, mobile, footer, menu, layout]
  - {id: commit, call: git.git_commit, args: {repo_path: repo, message: Retire feature flags}, after: [switch, stage]}
  - id: mark
    call: db.write_query
    args:
      query: >-
        UPDATE flags SET state = 'retiring' WHERE key IN (
        'new_basket', 'fuzzy_search', 'sticky_footer', 'menu_outlet', 'pdf_receipts', 'account_badges', 'account_banner',
        'account_reviews', 'account_stories', 'basket_alerts', 'basket_bundles', 'basket_offers', 'basket_ratings',
        'basket_reviews', 'basket_rewards', 'basket_stories', 'basket_tips', 'help_alerts', 'help_compare',
        'help_countdown', 'help_faq', 'help_finder', 'help_map', 'help_offers', 'help_reviews', 'help_rewards',
        'home_banner', 'home_chat', 'home_finder', 'home_map', 'home_ratings', 'home_rewards', 'home_stories',
        'journal_badges', 'journal_bundles', 'journal_carousel', 'journal_chat', 'journal_compare', 'journal_countdown',
        'journal_finder', 'journal_reviews', 'journal_rewards', 'journal_stories', 'listing_compare',
        'listing_countdown', 'listing_ratings', 'listing_reviews', 'listing_rewards', 'listing_stories',
        'listing_video', 'product_alerts', 'product_badges', 'product_banner', 'product_bundles', 'product_carousel',
        'product_chat', 'product_compare', 'product_ratings', 'product_tips', 'product_video', 'stores_alerts',
        'stores_carousel', 'stores_chat', 'stores_countdown', 'stores_faq')
    after: [rollouts, regions, overrides, notes]
