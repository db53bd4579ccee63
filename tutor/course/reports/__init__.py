"""This package writes the marks out as tables, a report and a gradebook."""
