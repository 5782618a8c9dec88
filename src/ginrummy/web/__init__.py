"""Routes, sockets and pages. static/ and templates/ hold the browser client."""
