family: reassign-tickets
generate: families/reassign_tickets.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
