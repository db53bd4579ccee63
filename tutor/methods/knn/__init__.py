"""This package works K-nearest neighbours."""
