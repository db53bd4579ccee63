"""These names have moved. This module goes when nothing imports it."""

from tutor.methods.roc.steps import trace_both

__all__ = ["trace_both"]
