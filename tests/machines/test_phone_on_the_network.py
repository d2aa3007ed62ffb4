"""A laptop and a phone as two network namespaces, joined to each other and to nothing else."""

import shlex
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.screen import PHONE, PROJECTOR, Screen
from tests.harness import Server, eventually, program_named

LAPTOP_ADDRESS, PHONE_ADDRESS = "192.168.50.2", "192.168.50.3"


class Host:
    def __init__(self, pid):
        self.pid = pid
        self.prefix = ["nsenter", f"--target={pid}", "--user", "--net", "--preserve-credentials"]

    def ip(self, *commands):
        for command in commands:
            subprocess.run([*self.prefix, program_named("ip"), *command.split()], check=True)

    def screen(self, playwright, folder, size):
        """A page of a browser that runs on this host."""
        launcher = folder / f"chromium-{self.pid}"
        command = shlex.join([*self.prefix, program_named("chromium")])
        launcher.write_text(f'#!/bin/sh\nexec {command} "$@"\n', encoding="utf-8")
        launcher.chmod(0o700)
        browser = playwright.chromium.launch(executable_path=launcher, args=["--no-proxy-server"])
        return Screen(browser.new_page(viewport={"width": size[0], "height": size[1]}), "")


@contextmanager
def host(*unshare):
    """Its namespace lasts as long as the `cat` in it, which ends when its input closes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*unshare, "sh", "-c", "echo ready; exec cat"], **pipes) as holder:
        assert holder.stdout.readline() == b"ready\n", "no namespace could be made"
        yield Host(holder.pid)


@pytest.fixture
def room():
    unshare = program_named("unshare")
    with (
        host(unshare, "--user", "--map-root-user", "--net") as laptop,
        host(*laptop.prefix, unshare, "--net") as phone,
    ):
        laptop.ip(
            f"link add name wlan0 type veth peer name wlan1 netns {phone.pid}",
            f"address add {LAPTOP_ADDRESS}/24 dev wlan0",
            # A virtual machine's bridge, which the phone has no route to.
            "link add name bridge100 type veth peer name guest0",
            "address add 10.211.55.2/24 dev bridge100",
            # An IPv6 address comes seconds late, and Chromium drops its requests at any change.
            *(f"link set {name} addrgenmode none" for name in ("wlan0", "bridge100", "guest0")),
            *(f"link set {name} up" for name in ("lo", "wlan0", "bridge100", "guest0")),
        )
        phone.ip("link set wlan1 addrgenmode none")
        phone.ip(f"address add {PHONE_ADDRESS}/24 dev wlan1", "link set lo up", "link set wlan1 up")
        yield laptop, phone


class LaptopServer(Server):
    def is_up(self):
        return "Queenstep is at" in self.log.read_text(encoding="utf-8")


def scan(screen, picture):
    """The link that a camera would read off the screen, if it shows a QR code."""
    screen.page.screenshot(path=picture)
    command = [program_named("zbarimg"), "--quiet", "--raw", "--nodbus", picture]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


@pytest.mark.parametrize("options", [["--lan"], []], ids=["--lan", "Open to this network now"])
def test_a_phone_scans_the_code_and_follows_the_teacher(options, room, tmp_path):
    server = LaptopServer(tmp_path, *options)
    server.command = [*room[0].prefix, *server.command]
    origin = f"http://{LAPTOP_ADDRESS}:{server.port}"
    with server, sync_playwright() as playwright:
        teacher = room[0].screen(playwright, tmp_path, PROJECTOR)
        phone = room[1].screen(playwright, tmp_path, PHONE)
        teacher.open(server.url).click("Start a class")
        if not options:
            with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
                phone.page.context.browser.new_page().goto(origin)
            teacher.click("Open to this network now")
        eventually(lambda: scan(teacher, tmp_path / "projector.png").startswith(origin))

        phone.open(scan(teacher, tmp_path / "projector.png"))
        teacher.says("1 joined")
        teacher.click("Close")
        teacher.press("PageDown", 3)
        phone.shows(3)
        # The teacher's page still loads, though the port was closed and opened again under it.
        teacher.page.reload()
        teacher.says("1 joined")
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
