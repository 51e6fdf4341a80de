"""Finds what is wrong with tool definitions, without a model."""
