"""Pages, socket requests and the server. Import it only after gevent has patched the process."""
