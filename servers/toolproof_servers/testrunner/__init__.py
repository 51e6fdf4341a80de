"""Runs the tests of a repository of pricing rules: `python -m toolproof_servers.testrunner FOLDER`."""
