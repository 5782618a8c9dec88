"""Training both networks on the hands that Hank plays against himself."""
