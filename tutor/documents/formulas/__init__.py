"""Formulas are written once, in LaTeX. One strict parser makes MathML, and two walkers respell that."""
