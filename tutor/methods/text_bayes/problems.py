"""Naive Bayes on texts: the multinomial model counts words, and the Bernoulli model notes their presence."""

from tutor.methods.text_bayes.texts import solve, solve_logs

__all__ = ["solve", "solve_logs"]
