# A suite as version 0.1.0 ran it. Never edit it, or the files beside it.
servers:
  shelf: {command: "${python}", args: [-S, "${suite}/server.py", "${state}/shelf.json"], protocol: legacy}
  archive: {command: "${python}", args: [-S, "${suite}/server.py", "${state}/archive.json"], protocol: legacy}
