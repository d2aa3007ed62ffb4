"""One Queenstep worker. Run several, each with a `--bind` of its own, behind nginx."""

worker_class = "gevent"
# gunicorn cannot keep a polling client on one of several workers, so nginx does the balancing.
workers = 1
worker_connections = 10_000
backlog = 2048

# Sockets never finish by themselves, and browsers reconnect to another worker at once.
graceful_timeout = 2
control_socket_disable = True

# QUEENSTEP_TRUSTED_PROXIES alone decides whether forwarded headers are believed.
forwarded_allow_ips = ""
