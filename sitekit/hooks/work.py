"""MkDocs glue for the reader's work and the teachers' page."""
