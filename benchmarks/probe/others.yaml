# Only the starting state matters here.
task: Look around.
state: data
build: [["${python}", -c, "import sqlite3; sqlite3.connect('shop.db').executescript(open('shop.sql').read())"]]
servers: [vault, alchemy, taskmanager, shrimp, everything]
checks: [{file: shop.sql, unchanged: true}]
