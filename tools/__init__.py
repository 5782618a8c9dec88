"""Commands for working on the project. The site needs none of them."""
