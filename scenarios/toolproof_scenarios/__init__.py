"""The built-in suites: one folder of data and fixtures each."""
