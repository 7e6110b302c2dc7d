"""What every stage shares: records, errors, files, tables and checked settings."""
