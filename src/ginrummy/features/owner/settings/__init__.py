"""The site's name, notice, entry code and rules, as an owner changes them."""
