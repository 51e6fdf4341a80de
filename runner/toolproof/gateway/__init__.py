"""The only path from an agent to the servers: a catalog, faults and a recorder."""
