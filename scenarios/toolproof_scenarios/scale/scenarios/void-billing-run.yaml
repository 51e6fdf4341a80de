family: void-billing-run
generate: families/void_billing_run.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
