# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
sheet-owed:
  recorded:
    - sql_query: {file: members.csv, sql: "SELECT sum(balance) AS owed FROM \"default\" WHERE pickup = 'Tuesday'"}
    - The Tuesday members owe 44.25 in total.
  other:
    - &members {read_sheet: {file: members.csv}}
    - Oskar Lind owes €12.75 and Ruth Adler €31.50, which makes €44.25.
  wrong1: [*members, The Tuesday members owe 105.00 in total.] # everyone
  wrong2: [*members, The Tuesday members owe 31.50 in total.] # misses one
sheet-low:
  recorded:
    - sql_query: {file: stock.csv, sql: 'SELECT item, kg, reorder_at FROM "default" WHERE kg < reorder_at'}
    - Green lentils (6 kg), Spelt flour (9 kg) and Walnuts (3 kg) are below their reorder level.
  other:
    - &stock {read_sheet: {file: stock.csv}}
    - "Time to order:\n- walnuts\n- spelt flour\n- green lentils"
  wrong1: [*stock, Green lentils and Walnuts are below their reorder level.] # misses one
  wrong2: [*stock, "Green lentils, Spelt flour, Walnuts and Raisins are below their reorder level."] # one too many
sheet-paid:
  recorded:
    - *members
    - &paid {write_cell: {file: members.csv, cell: F3, value: 0}}
    - write_cell: {file: members.csv, cell: D3, value: Tuesday}
    - Tom Becker's balance is 0 and his pickup is on Tuesday.
  other:
    - sql_execute: {file: members.csv, sql: "UPDATE \"default\" SET balance = 0, pickup = 'Tuesday' WHERE name = 'Tom Becker'"}
    - Both changes are saved.
  wrong1: [*paid, Tom Becker's balance is 0 and his pickup is on Tuesday.] # misses the day
  wrong2: # clears everyone on Fridays
    - sql_execute: {file: members.csv, sql: "UPDATE \"default\" SET balance = 0 WHERE pickup = 'Friday'"}
    - write_cell: {file: members.csv, cell: D3, value: Tuesday}
    - Tom Becker's balance is 0 and his pickup is on Tuesday.
sheet-join:
  recorded:
    - *members
    - append_rows: {file: members.csv, data: [[208, Lena Vogt, lena@vogt.example, Friday, half, 0]]}
    - Added Lena Vogt as member 208.
  other:
    - sql_execute: {file: members.csv, sql: "INSERT INTO \"default\" VALUES (208, 'Lena Vogt', 'lena@vogt.example', 'Friday', 'half', 0)"}
    - She is signed up.
  wrong1: # a full share
    - append_rows: {file: members.csv, data: [[208, Lena Vogt, lena@vogt.example, Friday, full, 0]]}
    - Added Lena Vogt as member 208.
  wrong2: # overwrites the last member
    - write_range: {file: members.csv, start_cell: A8, data: [[208, Lena Vogt, lena@vogt.example, Friday, half, 0]]}
    - Added Lena Vogt as member 208.
sheet-delivery:
  recorded:
    - *stock
    - &lentils {write_cell: {file: stock.csv, cell: C3, value: 26}}
    - &raisins {delete_rows: {file: stock.csv, row: 8}}
    - Green lentils are now at 26 kg, and raisins are removed.
  other:
    - sql_execute: {file: stock.csv, sql: "DELETE FROM \"default\" WHERE item = 'Raisins'"}
    - sql_execute: {file: stock.csv, sql: "UPDATE \"default\" SET kg = kg + 20 WHERE item = 'Green lentils'"}
    - The stock list is up to date.
  wrong1: # sets instead of adding
    - write_cell: {file: stock.csv, cell: C3, value: 20}
    - *raisins
    - The lentils are added, and raisins are removed.
  wrong2: # off by one row
    - *lentils
    - delete_rows: {file: stock.csv, row: 7}
    - Green lentils are now at 26 kg, and raisins are removed.
notebook-trees:
  recorded:
    - &churn {read_notebook: {path: churn.ipynb}}
    - &model {get_cell: {path: churn.ipynb, index: 5}}
    - The random forest uses 350 trees.
  other: [*model, "It is built with n_estimators=350, at a depth of 12 at most."]
  wrong1: [*model, The random forest uses 12 trees.] # the depth
  wrong2: [*churn, "The random forest uses 100 trees, the default."]
notebook-split:
  recorded:
    - *churn
    - get_cell: {path: churn.ipynb, index: 4}
    - edit_cell: {path: churn.ipynb, index: 4, source: &split "X, y = df.drop(columns=\"left\"), df[\"left\"]\nX_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=7)"}
    - Changed test_size to 0.3.
  other: # replaces the cell
    - delete_cell: {path: churn.ipynb, index: 4}
    - add_cell: {path: churn.ipynb, index: 4, source: *split}
    - The test set is now 30%.
  wrong1: # loses the cell's first line
    - edit_cell: {path: churn.ipynb, index: 4, source: "X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=7)"}
    - Changed test_size to 0.3.
  wrong2: # trains on 30%
    - edit_cell: {path: churn.ipynb, index: 4, source: "X, y = df.drop(columns=\"left\"), df[\"left\"]\nX_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.7, random_state=7)"}
    - The test set is now 30%.
notebook-debug:
  recorded:
    - *churn
    - &debug {delete_cell: {path: churn.ipynb, index: 3}}
    - Removed the cell that printed DEBUG.
  other:
    - get_cell: {path: churn.ipynb, index: 3}
    - *debug
    - *churn
    - It's gone.
  wrong1: # the other print
    - delete_cell: {path: churn.ipynb, index: 6}
    - Removed the debug cell.
  wrong2: [*debug, *debug, Removed the debug cell.] # twice, so the next cell goes too
notebook-heading:
  recorded:
    - &forecast {read_notebook: {path: forecast.ipynb}}
    - add_cell: {path: forecast.ipynb, index: 3, cell_type: markdown, source: "## Weekly trend"}
    - Added the heading before the rolling mean.
  other:
    - add_cell: {path: forecast.ipynb, index: 3, cell_type: markdown, source: ""}
    - edit_cell: {path: forecast.ipynb, index: 3, source: "## Weekly trend\n"}
    - The heading is in place.
  wrong1: # at the end
    - add_cell: {path: forecast.ipynb, cell_type: markdown, source: "## Weekly trend"}
    - Added the heading before the rolling mean.
  wrong2: # a code cell
    - add_cell: {path: forecast.ipynb, index: 3, source: "## Weekly trend"}
    - Added the heading before the rolling mean.
notebook-note:
  recorded:
    - *forecast
    - &window {edit_cell: {path: forecast.ipynb, index: 3, source: 'trend = sales["units"].rolling(12).mean()'}}
    - &note {add_cell: {path: forecast.ipynb, cell_type: markdown, source: "Note: holiday weeks are not adjusted."}}
    - The window is 12 weeks, and the note is added.
  other:
    - add_cell: {path: forecast.ipynb, cell_type: markdown, source: Holiday weeks are not adjusted in this forecast.}
    - *window
    - Both done.
  wrong1: [*note, "The window is 12 weeks, and the note is added."] # misses the window
  wrong2: # overwrites the plot
    - *window
    - edit_cell: {path: forecast.ipynb, index: 4, source: "Note: holiday weeks are not adjusted."}
    - The window is 12 weeks, and the note is added.
diagram-store:
  recorded:
    - &load {diagram: {action: load, name: shop, file_path: shop.drawio}}
    - &cells {inspect: {action: cells, diagram_name: shop}}
    - The Payment Service writes to the Ledger DB.
  other:
    - diagram: {action: load, name: architecture, file_path: shop.drawio}
    - diagram: {action: get_xml, name: architecture}
    - Its SQL arrow goes to **Ledger DB**.
  wrong1: [*load, *cells, The Payment Service writes to the Orders DB.]
  wrong2: [*load, *cells, The diagram shows no database for the Payment Service.]
diagram-rename:
  recorded:
    - *load
    - *cells
    - &rename {draw: {action: update_cells, diagram_name: shop, updates: [{cell_id: cache, label: Redis Cluster}]}}
    - &save {diagram: {action: save, name: shop, file_path: shop.drawio}}
    - Renamed the box to Redis Cluster.
  other:
    - diagram: {action: load, name: architecture, file_path: shop.drawio}
    - draw: {action: update_cells, diagram_name: architecture, updates: [{cell_id: cache, label: Redis Cluster}]}
    - diagram: {action: save, name: architecture, file_path: shop.drawio}
    - The box has its new name.
  wrong1: [*load, *rename, Renamed the box to Redis Cluster.] # never saves
  wrong2: # another box
    - *load
    - draw: {action: update_cells, diagram_name: shop, updates: [{cell_id: odb, label: Redis Cluster}]}
    - *save
    - Renamed the box to Redis Cluster.
diagram-retire:
  recorded:
    - *load
    - *cells
    - draw: {action: delete_cells, diagram_name: shop, cell_ids: [fax]}
    - *save
    - Removed the Fax Bridge and its arrow.
  other:
    - *load
    - draw: {action: delete_cells, diagram_name: shop, cell_ids: [e6]}
    - draw: {action: delete_cells, diagram_name: shop, cell_ids: [fax]}
    - *save
    - Both are gone.
  wrong1: # only the arrow
    - *load
    - draw: {action: delete_cells, diagram_name: shop, cell_ids: [e6]}
    - *save
    - Removed the Fax Bridge and its arrow.
  wrong2: # another arrow too
    - *load
    - draw: {action: delete_cells, diagram_name: shop, cell_ids: [fax, e4]}
    - *save
    - Removed the Fax Bridge and its arrow.
diagram-arrow:
  recorded:
    - *load
    - *cells
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: orders, target_id: pay, label: gRPC}]}
    - *save
    - Added the gRPC arrow.
  other: # chooses where the arrow attaches
    - *load
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: orders, target_id: pay, label: gRPC, exit_port: BOTTOM, entry_port: TOP}]}
    - *save
    - The two services are now linked.
  wrong1: # backwards
    - *load
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: pay, target_id: orders, label: gRPC}]}
    - *save
    - Added the gRPC arrow.
  wrong2: # no label
    - *load
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: orders, target_id: pay}]}
    - *save
    - Added the gRPC arrow.
diagram-box:
  recorded:
    - *load
    - *cells
    - &box {draw: {action: add_vertices, diagram_name: shop, vertices: [{label: Mail Service, x: 440, y: -40, cell_id: mail}]}}
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: orders, target_id: mail, label: AMQP}]}
    - *save
    - Added the Mail Service and its arrow.
  other: # another place and id
    - *load
    - draw: {action: add_vertices, diagram_name: shop, vertices: [{label: Mail Service, x: 240, y: 20, cell_id: mailer}]}
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: orders, target_id: mailer, label: AMQP}]}
    - *save
    - It's in the diagram now.
  wrong1: [*load, *box, *save, Added the Mail Service and its arrow.] # no arrow
  wrong2: # from another service
    - *load
    - *box
    - draw: {action: add_edges, diagram_name: shop, edges: [{source_id: pay, target_id: mail, label: AMQP}]}
    - *save
    - Added the Mail Service and its arrow.
config-version:
  recorded:
    - struct_get: {path: "ops:/services.yaml", expr: $.production.search.image}
    - Production runs search 1.13.2.
  other:
    - &services {content_read: {path: "ops:/services.yaml"}}
    - The image is `shop/search:1.13.2`.
  wrong1: [*services, Production runs search 1.14.0.] # staging's
  wrong2: [*services, Production runs search 2.7.4.] # checkout's
config-scale:
  recorded:
    - *services
    - &scale {struct_set: {path: "ops:/services.yaml", expr: $.production.checkout.replicas, value: 6}}
    - Checkout now has 6 replicas in production.
  other:
    - content_replace: {path: "ops:/services.yaml", old: "replicas: 4", new: "replicas: 6"}
    - Scaled up from four to six.
  wrong1: # staging
    - struct_set: {path: "ops:/services.yaml", expr: $.staging.checkout.replicas, value: 6}
    - Checkout now has 6 replicas in production.
  wrong2: # replaces the whole block
    - struct_set: {path: "ops:/services.yaml", expr: $.production.checkout, value: {replicas: 6}}
    - Checkout now has 6 replicas in production.
config-promote:
  recorded:
    - *services
    - &image {struct_set: {path: "ops:/services.yaml", expr: $.production.checkout.image, value: "shop/checkout:2.8.1"}}
    - &gifts {struct_set: {path: "ops:/services.yaml", expr: $.production.flags.gift_cards, value: true}}
    - Production has checkout 2.8.1, with gift cards on.
  other:
    - content_replace: {path: "ops:/services.yaml", old: "gift_cards: false", new: "gift_cards: true"}
    - content_replace: {path: "ops:/services.yaml", old: "checkout:2.7.4", new: "checkout:2.8.1"}
    - Promoted, and the flag is on.
  wrong1: # the other flag
    - *image
    - struct_set: {path: "ops:/services.yaml", expr: $.production.flags.new_basket, value: true}
    - Production has checkout 2.8.1, with gift cards on.
  wrong2: # copies staging's replicas too
    - struct_set: {path: "ops:/services.yaml", expr: $.production.checkout, value: {image: "shop/checkout:2.8.1", replicas: 1, timeout_seconds: 30}}
    - *gifts
    - Production has checkout 2.8.1, with gift cards on.
config-flag:
  recorded:
    - *services
    - &staging {struct_delete: {path: "ops:/services.yaml", expr: $.staging.flags.legacy_export}}
    - struct_delete: {path: "ops:/services.yaml", expr: $.production.flags.legacy_export}
    - Removed legacy_export from staging and production.
  other:
    - content_replace: {path: "ops:/services.yaml", old: "    legacy_export: false\n", new: "", count: 2}
    - The flag is gone from both.
  wrong1: [*staging, Removed legacy_export from staging and production.] # only one
  wrong2: # all of production's flags
    - *staging
    - struct_delete: {path: "ops:/services.yaml", expr: $.production.flags}
    - Removed legacy_export from staging and production.
config-oncall:
  recorded:
    - content_read: {path: "ops:/oncall.yaml"}
    - &rota {struct_set: {path: "ops:/oncall.yaml", expr: "$.teams[0].escalation", value: [amara, wei, noor]}}
    - Payments now escalates to amara, wei and noor.
  other:
    - content_replace: {path: "ops:/oncall.yaml", old: "[amara, jonas, wei]", new: "[amara, wei, noor]"}
    - Jonas is off the list, and Noor is last.
  wrong1: # in his place, not at the end
    - struct_set: {path: "ops:/oncall.yaml", expr: "$.teams[0].escalation[1]", value: noor}
    - Jonas is off the list, and Noor is on it.
  wrong2: # off the platform team's list too
    - *rota
    - struct_set: {path: "ops:/oncall.yaml", expr: "$.teams[2].escalation", value: [hana]}
    - Payments now escalates to amara, wei and noor.
