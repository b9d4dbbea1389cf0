"""A slow second implementation of spec/values.md. It shares only the tables with the library."""
