"""This package holds what the methods share: reading a user's options, table and query, and testing."""
