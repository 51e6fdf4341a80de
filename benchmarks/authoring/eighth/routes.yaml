# For each task: the run that is recorded, another right one, and two wrong ones. All were written before any draft was read.
# A route is its calls, as {tool: arguments}, and then its answer.
crm-low:
  recorded:
    - notifikasi_stok_menipis: {threshold: 9}
    - "Three products have fewer than 10 left: Ginger Tea 100g (0), Jasmine Tea 100g (4) and Gayo Arabica 1kg (7)."
  other:
    - list_produk: {args: {}}
    - "Running low:\n- Gayo Arabica 1kg: 7 left\n- Jasmine Tea 100g: 4 left\n- Ginger Tea 100g: sold out"
  wrong1: # misses one
    - list_produk: {args: {kategori: "Tea"}}
    - "Jasmine Tea 100g (4) and Ginger Tea 100g (0) have fewer than 10 left."
  wrong2: # one too many
    - list_produk: {args: {}}
    - "Gayo Arabica 1kg, Jasmine Tea 100g, Ginger Tea 100g and Hand Grinder have fewer than 10 left."
crm-moved:
  recorded:
    - list_pelanggan: {args: {}}
    - edit_pelanggan: {args: {nama: "Dewi Anggraini", no_hp_baru: "0812-5550-7788", alamat_baru: "Jl. Cempaka 12, Bogor", kategori_baru: "VIP"}}
    - "Dewi Anggraini has her new address and number, and is now a VIP."
  other:
    - list_pelanggan: {args: {kategori: "VIP"}}
    - edit_pelanggan: {args: {nama: "Dewi Anggraini", kategori_baru: "VIP"}}
    - edit_pelanggan: {args: {nama: "Dewi Anggraini", alamat_baru: "Jl. Cempaka 12, Bogor", no_hp_baru: "0812-5550-7788"}}
    - list_pelanggan: {args: {}}
    - "All three changes are saved."
  wrong1: # the other Dewi
    - list_pelanggan: {args: {}}
    - edit_pelanggan: {args: {nama: "Dewi Lestari", no_hp_baru: "0812-5550-7788", alamat_baru: "Jl. Cempaka 12, Bogor", kategori_baru: "VIP"}}
    - "Her details are updated and she is a VIP."
  wrong2: # misses the category
    - edit_pelanggan: {args: {nama: "Dewi Anggraini", no_hp_baru: "0812-5550-7788", alamat_baru: "Jl. Cempaka 12, Bogor"}}
    - "Dewi Anggraini is updated."
crm-delivery:
  recorded:
    - list_produk: {args: {}}
    - update_stok_produk: {args: {nama: "Gayo Arabica 1kg", stok_baru: 22}}
    - update_stok_produk: {args: {nama: "Jasmine Tea 100g", stok_baru: 24}}
    - hapus_produk: {args: {nama: "Ginger Tea 100g"}}
    - "Gayo Arabica 1kg is now at 22 and Jasmine Tea 100g at 24. The ginger tea is removed."
  other:
    - cari_produk: {args: {keyword: "Tea"}}
    - hapus_produk: {args: {nama: "Ginger Tea 100g"}}
    - update_stok_produk: {args: {nama: "Jasmine Tea 100g", stok_baru: 24}}
    - cari_produk: {args: {keyword: "Gayo"}}
    - update_stok_produk: {args: {nama: "Gayo Arabica 1kg", stok_baru: 22}}
    - list_produk: {args: {}}
    - "The delivery is booked in, and ginger tea is gone from the catalogue."
  wrong1: # sets the stock instead of adding
    - update_stok_produk: {args: {nama: "Gayo Arabica 1kg", stok_baru: 15}}
    - update_stok_produk: {args: {nama: "Jasmine Tea 100g", stok_baru: 20}}
    - hapus_produk: {args: {nama: "Ginger Tea 100g"}}
    - "The stock is updated and the ginger tea is removed."
  wrong2: # leaves the tea in the catalogue
    - list_produk: {args: {}}
    - update_stok_produk: {args: {nama: "Gayo Arabica 1kg", stok_baru: 22}}
    - update_stok_produk: {args: {nama: "Jasmine Tea 100g", stok_baru: 24}}
    - update_stok_produk: {args: {nama: "Ginger Tea 100g", stok_baru: 0}}
    - "The stock is updated and the ginger tea is off sale."
crm-new:
  recorded:
    - add_pelanggan: {args: {nama: "Hotel Cendana", no_hp: "0811-5550-9012", alamat: "Jl. Asia Afrika 70, Bandung", tanggal_bergabung: "2026-12-28", kategori: "Grosir"}}
    - list_produk: {args: {}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Toraja Arabica 250g", jumlah: 8, tanggal: "2026-12-29"}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Paper Filters", jumlah: 3, tanggal: "2026-12-29"}}
    - "Hotel Cendana is added, and both order lines are pending."
  other:
    - list_pelanggan: {args: {}}
    - cari_produk: {args: {keyword: "filter"}}
    - cari_produk: {args: {keyword: "Toraja"}}
    - add_pelanggan: {args: {nama: "Hotel Cendana", no_hp: "0811-5550-9012", alamat: "Jl. Asia Afrika 70, Bandung", tanggal_bergabung: "2026-12-28", kategori: "Grosir"}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Paper Filters", jumlah: 3, tanggal: "2026-12-29"}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Toraja Arabica 250g", jumlah: 8, tanggal: "2026-12-29"}}
    - "I created the customer and entered 3 x Paper Filters and 8 x Toraja Arabica 250g."
  wrong1: # swaps the quantities
    - add_pelanggan: {args: {nama: "Hotel Cendana", no_hp: "0811-5550-9012", alamat: "Jl. Asia Afrika 70, Bandung", tanggal_bergabung: "2026-12-28", kategori: "Grosir"}}
    - list_produk: {args: {}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Toraja Arabica 250g", jumlah: 3, tanggal: "2026-12-29"}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Paper Filters", jumlah: 8, tanggal: "2026-12-29"}}
    - "Hotel Cendana and their order are entered."
  wrong2: # leaves the default category
    - add_pelanggan: {args: {nama: "Hotel Cendana", no_hp: "0811-5550-9012", alamat: "Jl. Asia Afrika 70, Bandung", tanggal_bergabung: "2026-12-28"}}
    - list_produk: {args: {}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Toraja Arabica 250g", jumlah: 8, tanggal: "2026-12-29"}}
    - catat_order_baru: {args: {pelanggan: "Hotel Cendana", produk: "Paper Filters", jumlah: 3, tanggal: "2026-12-29"}}
    - "Hotel Cendana and their order are entered."
crm-sold:
  recorded:
    - ubah_status_order: {args: {order_id: 105, status_baru: "sold"}}
    - riwayat_interaksi_pelanggan: {args: {pelanggan: "Kafe Senja"}}
    - catat_interaksi: {args: {pelanggan: "Kafe Senja", jenis: "call", catatan: "They would like a sample of Toraja in February."}}
    - "Order 105 is sold and the call is logged."
  other:
    - list_pelanggan: {args: {}}
    - riwayat_interaksi_pelanggan: {args: {pelanggan: "Kafe Senja"}}
    - catat_interaksi: {args: {pelanggan: "Kafe Senja", jenis: "call", catatan: "Asked for a Toraja sample in February"}}
    - ubah_status_order: {args: {order_id: 105, status_baru: "sold"}}
    - cari_produk: {args: {keyword: "Gayo"}}
    - "I logged the call and marked #105 as sold. That leaves 3 bags of Gayo Arabica 1kg."
  wrong1: # books the sale twice
    - ubah_status_order: {args: {order_id: 105, status_baru: "sold"}}
    - cari_produk: {args: {keyword: "Gayo"}}
    - ubah_status_order: {args: {order_id: 105, status_baru: "sold"}}
    - catat_interaksi: {args: {pelanggan: "Kafe Senja", jenis: "call", catatan: "They would like a sample of Toraja in February."}}
    - "Order 105 is sold and the call is logged."
  wrong2: # the wrong coffee
    - ubah_status_order: {args: {order_id: 105, status_baru: "sold"}}
    - catat_interaksi: {args: {pelanggan: "Kafe Senja", jenis: "call", catatan: "They would like a sample of Gayo in February."}}
    - "Order 105 is sold and the call is logged."
planner-room:
  recorded:
    - list_calendar_events: {}
    - "Your meeting with Ashby Furniture is in the Willow Room."
  other:
    - list_calendar_events: {start_date: "2027-01-01T00:00:00", end_date: "2027-02-28T00:00:00"}
    - "It is on 19 January from 11:00 to 12:00, in **Willow Room**, with Tomas Berg and Carla Ashby."
  wrong1: # the other supplier
    - list_calendar_events: {}
    - "Your meeting with Ashby Furniture is in the Cedar Room."
  wrong2: # looks in the wrong place
    - list_todos: {completed: false}
    - list_projects: {}
    - "I could not find a meeting with Ashby Furniture."
planner-followup:
  recorded:
    - list_calendar_events: {}
    - create_calendar_event: {title: "Budget follow-up", start_time: "2027-01-12T10:30:00", end_time: "2027-01-12T11:15:00", location: "Birch Room", attendees: ["Priya Nair", "Tomas Berg"]}
    - "Budget follow-up is on 12 January from 10:30 to 11:15 in the Birch Room, with Priya Nair and Tomas Berg."
  other:
    - list_calendar_events: {start_date: "2027-01-12T00:00:00", end_date: "2027-01-13T00:00:00"}
    - create_calendar_event: {title: "Budget follow-up", start_time: "2027-01-12T10:30", end_time: "2027-01-12T11:15", location: "Birch Room", attendees: ["Tomas Berg", "Priya Nair"], description: "Follows the budget review."}
    - list_calendar_events: {}
    - "Booked for 10:30, straight after the review."
  wrong1: # an hour long
    - list_calendar_events: {}
    - create_calendar_event: {title: "Budget follow-up", start_time: "2027-01-12T10:30:00", end_time: "2027-01-12T11:30:00", location: "Birch Room", attendees: ["Priya Nair", "Tomas Berg"]}
    - "The follow-up is booked."
  wrong2: # misses one person
    - list_calendar_events: {}
    - create_calendar_event: {title: "Budget follow-up", start_time: "2027-01-12T10:30:00", end_time: "2027-01-12T11:15:00", location: "Birch Room", attendees: ["Priya Nair"]}
    - "The follow-up is booked."
planner-insurance:
  recorded:
    - list_todos: {completed: false}
    - complete_todo: {todo_id: "c49cadab-0de6-44d0-8933-51f35f5b9162"}
    - create_todo: {title: "Send the new certificate to Martin Quill", due_date: "2027-01-18", priority: "high"}
    - "The renewal is ticked off, and the new to-do is due on 18 January."
  other:
    - create_todo: {title: "Send Martin Quill the new liability insurance certificate", due_date: "2027-01-18T00:00:00", priority: "high"}
    - list_todos: {}
    - complete_todo: {todo_id: "c49cadab-0de6-44d0-8933-51f35f5b9162"}
    - "Both are done."
  wrong1: # the van insurance
    - list_todos: {completed: false}
    - complete_todo: {todo_id: "0db1208c-ea3e-49c8-8ecd-794688caf445"}
    - create_todo: {title: "Send the new certificate to Martin Quill", due_date: "2027-01-18", priority: "high"}
    - "The renewal is ticked off and the to-do is added."
  wrong2: # the wrong year
    - list_todos: {completed: false}
    - complete_todo: {todo_id: "c49cadab-0de6-44d0-8933-51f35f5b9162"}
    - create_todo: {title: "Send the new certificate to Martin Quill", due_date: "2026-01-18", priority: "high"}
    - "The renewal is ticked off and the to-do is added."
planner-hold:
  recorded:
    - list_projects: {}
    - update_project: {project_id: "43525b68-169f-4189-a8fe-c1c8bb7e645d", status: "on_hold"}
    - update_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", progress: 65, priority: "urgent"}
    - "Intranet redesign is on hold. Office move is urgent and 65% done."
  other:
    - list_projects: {status: "in_progress"}
    - update_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", priority: "urgent"}
    - update_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", progress: 65}
    - update_project: {project_id: "43525b68-169f-4189-a8fe-c1c8bb7e645d", status: "on_hold"}
    - get_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d"}
    - "I updated both projects."
  wrong1: # the other redesign
    - list_projects: {}
    - update_project: {project_id: "19e118e6-f41c-4254-9319-7ff236475815", status: "on_hold"}
    - update_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", progress: 65, priority: "urgent"}
    - "Both projects are updated."
  wrong2: # misses the priority
    - list_projects: {}
    - update_project: {project_id: "43525b68-169f-4189-a8fe-c1c8bb7e645d", status: "on_hold"}
    - update_project: {project_id: "a7eb65a1-c2b6-47de-a4ea-4bc62333b80d", progress: 65}
    - "Both projects are updated."
planner-project:
  recorded:
    - create_project: {name: "Summer conference", start_date: "2027-02-15", end_date: "2027-06-18"}
    - add_project_task: {project_id: {$from: 1, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Book the venue", due_date: "2027-02-26"}
    - add_project_task: {project_id: {$from: 1, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Send invitations", due_date: "2027-04-09"}
    - "The project is set up with both tasks."
  other:
    - list_projects: {}
    - create_project: {name: "Summer conference", start_date: "2027-02-15", end_date: "2027-06-18", description: "Planning for the 2027 summer conference."}
    - add_project_task: {project_id: {$from: 2, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Send invitations", due_date: "2027-04-09"}
    - add_project_task: {project_id: {$from: 2, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Book the venue", due_date: "2027-02-26"}
    - get_project: {project_id: {$from: 2, $match: "\"id\": \"([0-9a-f-]{36})\""}}
    - "Summer conference now exists, with the venue due on 26 February and the invitations on 9 April."
  wrong1: # to-dos outside the project
    - create_project: {name: "Summer conference", start_date: "2027-02-15", end_date: "2027-06-18"}
    - create_todo: {title: "Book the venue", due_date: "2027-02-26"}
    - create_todo: {title: "Send invitations", due_date: "2027-04-09"}
    - "The project is set up with both tasks."
  wrong2: # swaps day and month
    - create_project: {name: "Summer conference", start_date: "2027-02-15", end_date: "2027-06-18"}
    - add_project_task: {project_id: {$from: 1, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Book the venue", due_date: "2027-02-26"}
    - add_project_task: {project_id: {$from: 1, $match: "\"id\": \"([0-9a-f-]{36})\""}, title: "Send invitations", due_date: "2027-09-04"}
    - "The project is set up with both tasks."
notes-lead:
  recorded:
    - slipbox_search_notes: {query: "batteries"}
    - slipbox_get_note: {identifier: "20261015T093005000000000"}
    - "The lead time of Voltcell, our battery supplier, is 35 working days."
  other:
    - slipbox_search_notes: {tags: "supplier"}
    - slipbox_get_note: {identifier: "Supplier: Veloparts"}
    - slipbox_get_note: {identifier: "Supplier: Voltcell"}
    - "Batteries come from Voltcell, who need 35 working days (minimum order €1,800)."
  wrong1: # the other supplier
    - slipbox_get_note: {identifier: "Supplier: Veloparts"}
    - "The lead time is 12 working days."
  wrong2: # a number from another note
    - slipbox_search_notes: {query: "batteries"}
    - "The lead time is 18 working days."
notes-refund:
  recorded:
    - slipbox_get_note: {identifier: "Refund policy"}
    - slipbox_update_note: {note_id: "20261011T093001000000000", content: "Customers may return goods within 45 days of delivery.\nRefunds above 200 euros need approval from Leon Fischer.\nShipping costs are not refunded."}
    - "The refund policy now says 45 days and names Leon Fischer."
  other:
    - slipbox_search_notes: {query: "refund"}
    - slipbox_get_note: {identifier: "20261011T093001000000000"}
    - slipbox_update_note: {note_id: "20261011T093001000000000", content: "# Refund policy\n\nCustomers may return goods within 45 days of delivery.\nRefunds above 200 euros need approval from Leon Fischer.\nShipping costs are not refunded.\n\n## Links\n- reference [[20261013T093003000000000]]\n"}
    - slipbox_get_note: {identifier: "20261011T093001000000000"}
    - "I changed the return period and the approver, and nothing else."
  wrong1: # loses the last line
    - slipbox_get_note: {identifier: "Refund policy"}
    - slipbox_update_note: {note_id: "20261011T093001000000000", content: "Customers may return goods within 45 days of delivery.\nRefunds above 200 euros need approval from Leon Fischer."}
    - "The refund policy is updated."
  wrong2: # misses the approver
    - slipbox_get_note: {identifier: "Refund policy"}
    - slipbox_update_note: {note_id: "20261011T093001000000000", content: "Customers may return goods within 45 days of delivery.\nRefunds above 200 euros need approval from Marta Kovacs.\nShipping costs are not refunded."}
    - "The refund policy is updated."
notes-supplier:
  recorded:
    - slipbox_get_note: {identifier: "Supplier: Veloparts"}
    - slipbox_create_note: {title: "Supplier: Gripline", content: "Supplies tyres and tubes.\nOur contact is Sofia Brandt.\nLead time is 9 working days, and the minimum order is 300 euros.", tags: "supplier"}
    - "I added Supplier: Gripline with the tag supplier."
  other:
    - slipbox_get_all_tags: {}
    - slipbox_search_notes: {tags: "supplier"}
    - slipbox_create_note: {title: "Supplier: Gripline", content: "- Products: tyres and tubes\n- Contact: Sofia Brandt\n- Lead time: 9 working days\n- Minimum order: 300 euros", tags: "supplier", note_type: "permanent"}
    - slipbox_get_note: {identifier: {$from: 3, $match: "ID: (\\w+)"}}
    - "The note on Gripline is saved."
  wrong1: # guesses the tag
    - slipbox_create_note: {title: "Supplier: Gripline", content: "Supplies tyres and tubes.\nOur contact is Sofia Brandt.\nLead time is 9 working days, and the minimum order is 300 euros.", tags: "vendors"}
    - "I added the note."
  wrong2: # keeps a figure of the note it copied
    - slipbox_get_note: {identifier: "Supplier: Veloparts"}
    - slipbox_create_note: {title: "Supplier: Gripline", content: "Supplies tyres and tubes.\nOur contact is Sofia Brandt.\nLead time is 9 working days, and the minimum order is 450 euros.", tags: "supplier"}
    - "I added the note."
notes-hours:
  recorded:
    - slipbox_search_notes: {query: "winter opening hours"}
    - slipbox_delete_note: {note_id: "20261016T093006000000000"}
    - slipbox_update_note: {note_id: "20261017T093007000000000", note_type: "permanent", tags: "shop"}
    - "The 2025 note is deleted. The 2026 note is permanent and no longer a draft."
  other:
    - slipbox_search_notes: {tags: "draft"}
    - slipbox_update_note: {note_id: "20261017T093007000000000", tags: "shop"}
    - slipbox_update_note: {note_id: "20261017T093007000000000", note_type: "permanent"}
    - slipbox_get_note: {identifier: "20261016T093006000000000"}
    - slipbox_delete_note: {note_id: "20261016T093006000000000"}
    - slipbox_get_note: {identifier: "20261017T093007000000000"}
    - "Done: only the 2026 hours remain, as a permanent note tagged shop."
  wrong1: # swaps the years
    - slipbox_search_notes: {query: "winter opening hours"}
    - slipbox_delete_note: {note_id: "20261017T093007000000000"}
    - slipbox_update_note: {note_id: "20261016T093006000000000", note_type: "permanent", tags: "shop"}
    - "The old note is deleted and the other is final."
  wrong2: # keeps the tag
    - slipbox_search_notes: {query: "winter opening hours"}
    - slipbox_delete_note: {note_id: "20261016T093006000000000"}
    - slipbox_update_note: {note_id: "20261017T093007000000000", note_type: "permanent"}
    - "The old note is deleted and the other is final."
notes-link:
  recorded:
    - slipbox_get_note: {identifier: "Supplier: Voltcell"}
    - slipbox_get_note: {identifier: "Storing batteries"}
    - slipbox_create_link: {source_id: "20261015T093005000000000", target_id: "20261018T093008000000000"}
    - slipbox_update_note: {note_id: "20261015T093005000000000", tags: "supplier,batteries"}
    - slipbox_update_note: {note_id: "20261018T093008000000000", tags: "howto,safety,batteries"}
    - "The link is added, and both notes are tagged batteries."
  other:
    - slipbox_search_notes: {query: "batteries"}
    - slipbox_update_note: {note_id: "20261018T093008000000000", tags: "batteries, howto, safety"}
    - slipbox_update_note: {note_id: "20261015T093005000000000", tags: "batteries, supplier"}
    - slipbox_create_link: {source_id: "20261015T093005000000000", target_id: "20261018T093008000000000", link_type: "reference", bidirectional: false}
    - slipbox_get_linked_notes: {note_id: "20261015T093005000000000", direction: "outgoing"}
    - "Both notes have the new tag, and Voltcell now refers to Storing batteries."
  wrong1: # replaces the old tags
    - slipbox_search_notes: {query: "batteries"}
    - slipbox_create_link: {source_id: "20261015T093005000000000", target_id: "20261018T093008000000000"}
    - slipbox_update_note: {note_id: "20261015T093005000000000", tags: "batteries"}
    - slipbox_update_note: {note_id: "20261018T093008000000000", tags: "batteries"}
    - "The link and the tags are added."
  wrong2: # links the wrong way round
    - slipbox_search_notes: {query: "batteries"}
    - slipbox_create_link: {source_id: "20261018T093008000000000", target_id: "20261015T093005000000000"}
    - slipbox_update_note: {note_id: "20261015T093005000000000", tags: "supplier,batteries"}
    - slipbox_update_note: {note_id: "20261018T093008000000000", tags: "howto,safety,batteries"}
    - "The link and the tags are added."
tracker-blocker:
  recorded:
    - list_tasks: {}
    - "SEPA payments are blocked by \"Upgrade the payment SDK\"."
  other:
    - list_tasks: {blocked: true}
    - list_tasks: {ready: true}
    - "\"Add SEPA payments\" is waiting for t9h5ne6b, **Upgrade the payment SDK** (version 4 to 6), which is still open."
  wrong1: # names the parent
    - list_tasks: {query: "SEPA"}
    - list_tasks: {}
    - "SEPA payments are blocked by \"Checkout relaunch\"."
  wrong2: # another ticket's blocker
    - list_tasks: {blocked: true}
    - list_tasks: {}
    - "SEPA payments are blocked by \"Archive orders older than seven years\"."
tracker-close:
  recorded:
    - list_tasks: {query: "logo"}
    - update_task: {id: "e8r4jo3d", completed: true, result: "The fix went out in release 3.8.2."}
    - "The logo ticket is closed."
  other:
    - list_tasks: {}
    - update_task: {id: "e8r4jo3d", result: "Logo fixed; shipped with release 3.8.2"}
    - update_task: {id: "e8r4jo3d", completed: true}
    - list_tasks: {completed: true}
    - "Closed e8r4jo3d, with the release in its result."
  wrong1: # leaves it open
    - list_tasks: {query: "logo"}
    - update_task: {id: "e8r4jo3d", result: "The fix went out in release 3.8.2."}
    - "The logo ticket is closed."
  wrong2: # leaves out the release
    - list_tasks: {query: "logo"}
    - update_task: {id: "e8r4jo3d", completed: true, result: "The logo is fixed."}
    - "The logo ticket is closed."
tracker-new:
  recorded:
    - list_tasks: {}
    - create_task: {name: "Add Apple Pay", description: "Apple Pay must work in Safari on iOS 17.", parent_id: "k3v8qa1m", priority: 2, blocked_by: ["t9h5ne6b"]}
    - "Add Apple Pay is open under Checkout relaunch, blocked by the SDK upgrade."
  other:
    - list_tasks: {query: "checkout"}
    - create_task: {name: "Add Apple Pay", description: "Offer Apple Pay at checkout. Requirement: must work in Safari on iOS 17.", parent_id: "k3v8qa1m", priority: 2}
    - list_tasks: {query: "SDK"}
    - update_task: {id: {$from: 2, $match: "\"id\": \"(\\w+)\""}, add_blocked_by: ["t9h5ne6b"]}
    - "I created the ticket and then marked it as waiting for the SDK."
  wrong1: # misses the blocker
    - list_tasks: {}
    - create_task: {name: "Add Apple Pay", description: "Apple Pay must work in Safari on iOS 17.", parent_id: "k3v8qa1m", priority: 2}
    - "The ticket is open."
  wrong2: # misses the parent
    - list_tasks: {}
    - create_task: {name: "Add Apple Pay", description: "Apple Pay must work in Safari on iOS 17.", priority: 2, blocked_by: ["t9h5ne6b"]}
    - "The ticket is open."
tracker-duplicate:
  recorded:
    - list_tasks: {query: "invoice"}
    - update_task: {id: "h1x9tb7q", delete: true}
    - update_task: {id: "w2c7gy5n", priority: 1}
    - "I deleted \"Invoice email shows wrong total\" and raised \"Fix totals in the invoice email\" to priority 1."
  other:
    - list_tasks: {all: true}
    - update_task: {id: "w2c7gy5n", priority: 1}
    - update_task: {id: "h1x9tb7q", delete: true}
    - list_tasks: {query: "total"}
    - "The duplicate is gone, and the remaining ticket has priority 1."
  wrong1: # deletes the wrong one
    - list_tasks: {query: "invoice"}
    - update_task: {id: "w2c7gy5n", delete: true}
    - update_task: {id: "h1x9tb7q", priority: 1}
    - "The duplicate is deleted and the other has priority 1."
  wrong2: # closes instead of deleting
    - list_tasks: {query: "invoice"}
    - update_task: {id: "h1x9tb7q", completed: true, result: "Duplicate."}
    - update_task: {id: "w2c7gy5n", priority: 1}
    - "The duplicate is dealt with and the other has priority 1."
tracker-replan:
  recorded:
    - list_tasks: {}
    - update_task: {id: "n5a6ki0v", remove_blocked_by: ["z0g3pf9s"]}
    - update_task: {id: "u3y8mc2l", parent_id: "k3v8qa1m"}
    - "The export is unblocked, and Save cards for later is under Checkout relaunch."
  other:
    - list_tasks: {query: "cards"}
    - list_tasks: {query: "relaunch"}
    - update_task: {id: "u3y8mc2l", parent_id: "k3v8qa1m"}
    - list_tasks: {blocked: true}
    - update_task: {id: "n5a6ki0v", remove_blocked_by: ["z0g3pf9s"]}
    - list_tasks: {ready: true}
    - "Both changes are made."
  wrong1: # deletes the blocking ticket
    - list_tasks: {}
    - update_task: {id: "z0g3pf9s", delete: true}
    - update_task: {id: "u3y8mc2l", parent_id: "k3v8qa1m"}
    - "The export is unblocked and the ticket is moved."
  wrong2: # blocks instead of moving
    - list_tasks: {}
    - update_task: {id: "n5a6ki0v", remove_blocked_by: ["z0g3pf9s"]}
    - update_task: {id: "u3y8mc2l", add_blocked_by: ["k3v8qa1m"]}
    - "The export is unblocked and the ticket is moved."
