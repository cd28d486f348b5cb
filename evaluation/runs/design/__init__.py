"""An `experiments.Experiment` says what is wanted. `setups` finds its run, and `selection` its items."""
