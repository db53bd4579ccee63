"""Each method of the course is one package here."""
