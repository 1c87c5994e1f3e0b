"""What turns the Markdown in docs/ into the live site."""
