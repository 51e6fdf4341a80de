family: refund-overcharges
generate: families/refund_overcharges.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
