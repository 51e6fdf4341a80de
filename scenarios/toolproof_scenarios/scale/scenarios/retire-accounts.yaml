family: retire-accounts
generate: families/retire_accounts.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
labels: [sql]
