"""Play on the device, beside play on the site."""
