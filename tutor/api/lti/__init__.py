"""These operations join a course to a course site: its connection, accounts and roster, and the marks."""
