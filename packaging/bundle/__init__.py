"""What `mdapp.spec` puts into the frozen app."""
