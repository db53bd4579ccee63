"""This package reads and writes CSV files and workbooks."""
