family: total-expenses
generate: families/total_expenses.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
