"""This package serves the pages that need no link: browsing the bank, and solving one's own data."""
