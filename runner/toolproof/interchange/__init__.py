"""Other harnesses' results as run folders, and runs in their formats."""
