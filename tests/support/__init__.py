"""What the tests share: loopback servers, and a way to act as a user."""
