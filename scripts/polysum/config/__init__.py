"""From the config as a user gives it to complete, checked settings."""
