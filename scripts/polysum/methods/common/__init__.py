"""What the methods share: their interface, building blocks, tuning and folds."""
