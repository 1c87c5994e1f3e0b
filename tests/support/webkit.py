"""WebKitGTK, which has Safari's engine, driven over WebDriver on a screen of its own.

It has no switch for looking up no host, so all but 127.0.0.1 goes to a proxy that refuses.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.support import server

PACKAGES = ("webkit2gtk-driver", "xvfb", "xauth")
TRIES, START_SECONDS = 5, 20


def find():
    return shutil.which("xvfb-run") and shutil.which("WebKitWebDriver")


@contextmanager
def launch():
    """Gives `send(command, **parameters)`, which returns the command's value."""
    assert find(), f"WebKitGTK is missing: apt-get install {' '.join(PACKAGES)}"
    with ExitStack() as stack:
        # The driver now and then never hears from the browser that it has started.
        for tries_left in reversed(range(TRIES)):
            try:
                send = stack.enter_context(_started())
                break
            except TimeoutError:
                if not tries_left:
                    raise
        yield send


@contextmanager
def _started():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def post(path, seconds=180, **parameters):
        connection = HTTPConnection("127.0.0.1", port, timeout=seconds)
        connection.request("POST", path, json.dumps(parameters))
        reply = connection.getresponse()
        value = json.loads(reply.read())["value"]
        assert reply.status == 200, value
        return value

    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        proxy = urlsplit(stack.enter_context(server.serve(Path(home, "nothing")))).netloc
        driver = subprocess.Popen(
            ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
            env={"PATH": os.environ["PATH"], "HOME": home, "TMPDIR": home},
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        stack.callback(driver.wait)
        stack.callback(os.killpg, driver.pid, signal.SIGTERM)
        while driver.poll() is None and not _listens(port):
            time.sleep(0.05)
        wanted = {
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": ["127.0.0.1"],
            },
            "timeouts": {"script": 150_000},
        }
        session = post("/session", START_SECONDS, capabilities={"alwaysMatch": wanted})["sessionId"]

        def send(command, **parameters):
            return post(f"/session/{session}/{command}", **parameters)

        # The proxy has no files, so a 404 shows that it is what answers for other names.
        Path(home, "index.html").write_text("reached", "utf-8")
        with server.serve(Path(home)) as address:
            send("url", url=address.replace("127.0.0.1", "localhost"))
            assert "404" in send("execute/sync", script="return document.body.innerText", args=[])
        yield send


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
