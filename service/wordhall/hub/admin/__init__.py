"""The admin's view of the service, and what the admin can do to it."""
