"""Suite and scenario files: their models, loading and variables."""
