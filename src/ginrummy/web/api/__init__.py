"""The JSON API. A route reads its input, calls the service, and returns a typed answer."""
