"""Carries requests over Socket.IO, through its settings and public hooks alone."""
