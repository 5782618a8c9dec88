"""A new site on one core and in 512 MB, from its first compilation on."""
