"""Turns one good run of a task into a scenario: its solution, its checks, and the doubts about them."""
