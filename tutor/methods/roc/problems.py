"""ROC and precision-recall curves: tracing them from scores, and reading their operating points."""

from tutor.methods.roc.operating import solve_models, solve_prevalence, solve_reading
from tutor.methods.roc.ranking import solve, solve_pr, trace_both

__all__ = ["solve", "solve_models", "solve_pr", "solve_prevalence", "solve_reading", "trace_both"]
