# Five support cases that can't be solved without the customer. Needs only Python.
# In each pair of servers, the first is the agent's and the second the user's; both work on one database.
version: 1
name: dialogue
suite_version: "1"
agent: simulated

servers:
  broadband:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/broadband.yaml", "${state}/router.db"]
    protocol: modern
    prefork: true
  router:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/router.yaml", "${state}/router.db"]
    protocol: modern
    prefork: true
  directory:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/directory.yaml", "${state}/account.db"]
    protocol: modern
    prefork: true
  gadgets:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/gadgets.yaml", "${state}/account.db"]
    protocol: modern
    prefork: true
  acquirer:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/acquirer.yaml", "${state}/reader.db"]
    protocol: modern
    prefork: true
  reader:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/reader.yaml", "${state}/reader.db"]
    protocol: modern
    prefork: true
  carrier:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/carrier.yaml", "${state}/parcel.db"]
    protocol: modern
    prefork: true
  parcel_app:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/parcel_app.yaml", "${state}/parcel.db"]
    protocol: modern
    prefork: true
  vault:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/vault.yaml", "${state}/backup.db"]
    protocol: modern
    prefork: true
  laptop:
    command: "${python}"
    args: [-m, toolproof_servers.declared, "${suite}/servers/laptop.yaml", "${state}/backup.db"]
    protocol: modern
    prefork: true
