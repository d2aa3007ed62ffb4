"""Redis, gunicorn and nginx on loopback, from the files in deploy/ with only places changed."""

import getpass
import os
import shlex
import signal
import socket
import subprocess
import sys

from tests.harness import ROOT, eventually, free_port, is_listening, program_named


def shipped(name, places):
    text = (ROOT / "deploy" / name).read_text(encoding="utf-8")
    for old, new in places.items():
        assert old in text, f"{name} no longer has {old}"
        text = text.replace(old, str(new))
    return text


class Service:
    def __init__(self, command, port, log, env=None):
        self.port, self.log = port, log
        self._command, self._env = command, os.environ | (env or {})

    def is_listening(self):
        return is_listening(self.port)

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=ROOT, env=self._env, stdout=log, stderr=log, process_group=0
            )
        eventually(lambda: self.is_listening() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text(encoding="utf-8")
        return self

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        eventually(lambda: not self.is_listening())

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class RedisService(Service):
    def __init__(self, config, folder):
        super().__init__([program_named("redis-server"), config], None, folder / "redis.log")
        self.socket = folder / "redis.sock"
        self.url = f"unix://{self.socket}"

    def is_listening(self):
        with socket.socket(socket.AF_UNIX) as probe:
            return probe.connect_ex(str(self.socket)) == 0


def redis_server(folder):
    config = folder / "redis.conf"
    places = {"/run/queenstep-redis": folder, "/var/lib/queenstep-redis": folder}
    config.write_text(shipped("redis.conf", places))
    return RedisService(config, folder)


def worker(folder, redis):
    port = free_port()
    places = {
        "/opt/queenstep/bin/gunicorn": f"{shlex.quote(sys.executable)} -m gunicorn",
        "/etc/queenstep/gunicorn": "deploy/gunicorn",
        "queenstep.wsgi": "app.wsgi",
        "%i": port,
    }
    command = shipped("queenstep@.service", places).partition("ExecStart=")[2].splitlines()[0]
    lines = shipped("queenstep.env", {"/run/queenstep-redis": redis.socket.parent}).splitlines()
    env = dict(line.split("=", 1) for line in lines if not line.startswith("#"))
    service = Service(shlex.split(command), port, folder / f"worker-{port}.log", env)
    service.url = f"http://127.0.0.1:{port}"
    return service


def nginx(folder, workers):
    """An nginx that already serves the school's home page, which embeds the player."""
    port, plain_port = free_port(), free_port()
    making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=school "
    making += "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run([program_named("openssl"), *making.split()], cwd=folder, check=True)
    places = {
        "127.0.0.1:8001 ": f"127.0.0.1:{workers[0].port} ",
        "127.0.0.1:8002 ": f"127.0.0.1:{workers[1].port} ",
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/queenstep": folder,
    }
    (folder / "site.conf").write_text(shipped("nginx-site.conf", places))
    # The folders that nginx was built with are for root alone.
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    url, config = f"https://127.0.0.1:{port}", folder / "nginx.conf"
    config.write_text(f"""
        user {getpass.getuser()}; pid {folder}/nginx.pid; error_log stderr; daemon off;
        events {{ worker_connections 768; }}
        http {{
            {temporary}
            access_log {folder}/access.log;
            include {folder}/site.conf;
            server {{
                listen 127.0.0.1:{plain_port} backlog=1024;
                server_name teacher.test;
                default_type text/html;
                return 200 '<iframe src="{url}/embed?n=4"></iframe>';
            }}
        }}
    """)
    service = Service([program_named("nginx"), "-c", config], port, folder / "nginx.log")
    service.url, service.certificate = url, str(folder / "certificate.pem")
    service.home_page, service.access_log = (
        f"http://teacher.test:{plain_port}/",
        folder / "access.log",
    )
    return service
