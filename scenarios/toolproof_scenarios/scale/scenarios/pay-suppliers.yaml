family: pay-suppliers
generate: families/pay_suppliers.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
