family: reprice-catalogue
generate: families/reprice_catalogue.py:make
build: [["${python}", -m, toolproof_scenarios.build]]
