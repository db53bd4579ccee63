"""This package holds the operations that the terminal, the browser and Python all call."""
