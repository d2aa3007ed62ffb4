"""Redis, gunicorn and nginx on loopback, from the files in deploy/ with only places changed."""

import getpass
import os
import shlex
import signal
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

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=ROOT, env=self._env, stdout=log, stderr=log, process_group=0
            )
        eventually(lambda: is_listening(self.port) or self.process.poll() is not None)
        assert self.process.poll() is None, self.log.read_text(encoding="utf-8")
        return self

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        eventually(lambda: not is_listening(self.port))

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


def redis_server(folder):
    port, config = free_port(), folder / "redis.conf"
    config.write_text(shipped("redis.conf", {"6380": port, "/var/lib/queenstep-redis": folder}))
    service = Service([program_named("redis-server"), config], port, folder / "redis.log")
    service.url = f"redis://127.0.0.1:{port}/0"
    return service


def worker(folder, redis):
    port = free_port()
    places = {
        "/opt/queenstep/bin/gunicorn": f"{shlex.quote(sys.executable)} -m gunicorn",
        "/etc/queenstep/gunicorn": "deploy/gunicorn",
        "queenstep.wsgi": "app.wsgi",
        "%i": port,
    }
    command = shipped("queenstep@.service", places).partition("ExecStart=")[2].splitlines()[0]
    lines = shipped("queenstep.env", {"6380": redis.port}).splitlines()
    env = dict(line.split("=", 1) for line in lines if not line.startswith("#"))
    service = Service(shlex.split(command), port, folder / f"worker-{port}.log", env)
    service.url = f"http://127.0.0.1:{port}"
    return service


def nginx(folder, workers):
    port, config = free_port(), folder / "nginx.conf"
    making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=school "
    making += "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    subprocess.run([program_named("openssl"), *making.split()], cwd=folder, check=True)
    # The folders that nginx was built with are for root alone.
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    places = {
        "127.0.0.1:8001 ": f"127.0.0.1:{workers[0].port} ",
        "127.0.0.1:8002 ": f"127.0.0.1:{workers[1].port} ",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "www-data": getpass.getuser(),
        "/run/": f"{folder}/",
        "/var/log/nginx/error.log": "stderr",
        "/etc/queenstep": folder,
        "http {": "http {" + temporary,
    }
    config.write_text(shipped("nginx.conf", places))
    command = [program_named("nginx"), "-c", config, "-g", "daemon off;"]
    service = Service(command, port, folder / "nginx.log")
    service.url, service.certificate = f"https://127.0.0.1:{port}", str(folder / "certificate.pem")
    return service
