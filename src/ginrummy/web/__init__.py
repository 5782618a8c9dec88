"""Routes, sockets and pages. static/ holds the icons, and the bundle made from frontend/."""
