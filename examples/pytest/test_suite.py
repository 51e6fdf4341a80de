"""A pytest case for each scenario. Usage: AGENT=openai:gpt-5-mini pytest examples/pytest/test_suite.py"""

import os

import toolproof

test_smoke = toolproof.pytest_cases("smoke", os.environ.get("AGENT", "oracle"), trials=5, min_rate=0.8)
