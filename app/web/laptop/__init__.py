"""The built-in server, and how the devices in the room find it."""
