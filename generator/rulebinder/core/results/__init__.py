"""What a finished run gives, and the ways to write it out."""
