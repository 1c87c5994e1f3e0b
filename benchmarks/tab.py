"""A Chromium tab with a real mouse and keyboard. Playwright would copy every download it sees."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tests.support import chromium

_PATIENCE_SECONDS = 120


class Tab:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._session: dict[str, str] = {}
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)

    def send(self, method: str, **parameters: object) -> Any:
        """A command of the DevTools protocol. Its result is empty if the page went meanwhile."""
        self._socket.send(
            json.dumps({"id": 1, "method": method, "params": parameters} | self._session)
        )
        while "id" not in (reply := json.loads(self._socket.recv(_PATIENCE_SECONDS))):
            pass
        return reply.get("result", {})

    def evaluate(self, script: str) -> Any:
        ran = self.send(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        return None if "exceptionDetails" in ran else ran.get("result", {}).get("value")

    def until(self, script: str) -> Any:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (value := self.evaluate(script)):
            if time.monotonic() > deadline:
                raise TimeoutError(script)
            time.sleep(0.03)
        return value

    def click(self, selector: str) -> None:
        x, y = self.until(f"""{{
            const found = document.querySelector({selector!r});
            found.scrollIntoView({{block: "center", behavior: "instant"}});
            const box = found.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2]
        }}""")
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key: str, **details: object) -> None:
        self.send("Input.dispatchKeyEvent", type="keyDown", key=key, **details)
        self.send("Input.dispatchKeyEvent", type="keyUp", key=key)


@contextmanager
def new_tab() -> Iterator[Tab]:
    """In a new profile."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [chromium.find() or "chromium", *chromium.ARGUMENTS, "--headless"]
        command += [f"--user-data-dir={profile}", "--remote-debugging-port=0", "about:blank"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as browser:
            assert browser.stderr
            try:
                address = next(line.split()[-1] for line in browser.stderr if "ws://" in line)
                with connect(address, proxy=None) as socket:
                    tab = Tab(socket)
                    time.sleep(1.5)  # lets the browser finish its own start
                    yield tab
            finally:
                browser.terminate()
