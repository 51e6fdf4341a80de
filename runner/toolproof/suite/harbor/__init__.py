"""Terminal-Bench and Harbor task folders, read as scenarios."""
