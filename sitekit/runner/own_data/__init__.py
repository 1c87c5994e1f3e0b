"""The "Your own data" page: a reader's table and the form's values in, HTML and downloads out."""
