"""This package is the browser front end."""
