"""Calls a server's tools with generated arguments, and reports what they do wrong."""
