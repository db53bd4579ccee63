"""This package marks answers: it holds bands, verdicts, follow-through and diagnosis."""
