"""What the readers share: their interface, checks on input, and sentence splitting."""
