"""What a run stores: its models, and the run folder that holds them."""
