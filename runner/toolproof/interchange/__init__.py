"""Imports other harnesses' results as run folders, and exports runs in their formats."""
