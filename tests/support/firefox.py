"""A Firefox that can look up no host, driven over WebDriver BiDi.

Playwright drives only its own patched Firefox, which is not to be had on every machine.
"""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from websockets.sync.client import connect

PREFERENCES = 'user_pref("network.dns.disabled", true); user_pref("network.trr.mode", 5);'


def find():
    names = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
    return os.environ.get("FIREFOX") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launch(executable):
    """Gives `send(method, **parameters)`, which returns the command's result."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(PREFERENCES, "utf-8")
        command = [executable, "--headless", "--profile", profile, "--remote-debugging-port=0"]
        process = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
        try:
            address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None) as socket:

                def send(method, **parameters):
                    socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
                    reply = json.loads(socket.recv(timeout=120))
                    assert reply["type"] == "success", reply
                    return reply["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()
            process.wait()
