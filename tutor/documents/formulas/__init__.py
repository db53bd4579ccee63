"""This package turns LaTeX into MathML with one strict parser, and MathML into Typst or plain text."""
