"""`toolproof replay`: plays a run's passing trials against today's servers."""
