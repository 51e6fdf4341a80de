family: list-release-fixes
generate: families/list_release_fixes.py:make
