"""This package puts the record of a solution into words and equations."""
