"""A slow second implementation of docs/values.md. It shares only the tables with the library."""
