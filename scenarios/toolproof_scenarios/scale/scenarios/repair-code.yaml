family: repair-code
generate: families/repair_code.py:make
requires: [npm]
labels: [code]
