family: ship-orders
generate: families/ship_orders.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
requires: [npm, [chromium, chromium-browser, google-chrome]]
labels: [browser]
