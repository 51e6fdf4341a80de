family: close-incident
generate: families/close_incident.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
