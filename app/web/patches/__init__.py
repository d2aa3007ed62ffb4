"""All that relies on private parts of python-engineio and simple-websocket.

Each patch says why no setting or public hook will do. tests/web/test_patches.py fails if a part
that it relies on changes, so run it before raising those libraries' bounds in requirements.txt.
"""
