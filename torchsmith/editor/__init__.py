"""What editors need to know about a build."""
