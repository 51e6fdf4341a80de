# The tool names that each pinned release lists. After changing a pin, take them from `toolproof tools`.
"office-word-mcp-server==1.1.11":
  [add_endnote_to_document, add_footnote_after_text, add_footnote_before_text, add_footnote_enhanced,
   add_footnote_robust, add_footnote_to_document, add_heading, add_page_break, add_paragraph, add_picture, add_table,
   apply_table_alternating_rows, auto_fit_table_columns, convert_to_pdf, copy_document, create_custom_style,
   create_document, customize_footnote_style, delete_footnote_from_document, delete_footnote_robust, delete_paragraph,
   find_text_in_document, format_table, format_table_cell_text, format_text, get_all_comments, get_comments_by_author,
   get_comments_for_paragraph, get_document_info, get_document_outline, get_document_text, get_document_xml,
   get_paragraph_text_from_document, highlight_table_header, insert_header_near_text,
   insert_line_or_paragraph_near_text, insert_numbered_list_near_text, list_available_documents, merge_table_cells,
   merge_table_cells_horizontal, merge_table_cells_vertical, protect_document, replace_block_between_manual_anchors,
   replace_paragraph_block_below_header, search_and_replace, set_table_alignment_all, set_table_cell_alignment,
   set_table_cell_padding, set_table_cell_shading, set_table_column_width, set_table_column_widths, set_table_width,
   unprotect_document, validate_document_footnotes]
"mcp-server-sqlite==2025.4.25":
  [append_insight, create_table, describe_table, list_tables, read_query, write_query]
"postgres-mcp==0.3.0":
  [analyze_db_health, analyze_query_indexes, analyze_workload_indexes, execute_sql, explain_query, get_object_details,
   get_top_queries, list_objects, list_schemas]
"redis-mcp-server==0.5.1":
  [client_list, create_vector_index_hash, dbsize, delete, expire, get, get_index_info, get_indexed_keys_number,
   get_indexes, get_vector_from_hash, hdel, hexists, hget, hgetall, hset, hybrid_search, info, json_del, json_get,
   json_set, llen, lpop, lpush, lrange, lrem, psubscribe, publish, read_messages, rename, rpop, rpush, sadd,
   scan_all_keys, scan_keys, search_redis_documents, set, set_vector_in_hash, smembers, srem, subscribe, type,
   unsubscribe, vector_search_hash, xack, xadd, xdel, xgroup_create, xgroup_destroy, xrange, xreadgroup, zadd, zrange,
   zrem]
"caldav-mcp@0.10.0":
  [complete-todo, create-event, create-todo, delete-event, delete-todo, list-calendars, list-events, list-todos,
   update-event, update-todo]
