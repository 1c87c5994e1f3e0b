"""Installs Chromium, Firefox and WebKitGTK for the tests, where this machine has none."""

import os
import shutil
import subprocess
import sys

from tests.support import chromium, firefox, webkit

BROWSERS = [(chromium, "chromium", "chromium"), (firefox, "firefox", "firefox-esr")]


def debian_has(package):
    """Whether we may install it, and it is there: Ubuntu has only snaps of the two."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    shown = subprocess.run(["apt-cache", "show", package], capture_output=True, encoding="utf-8")
    return f"Package: {package}\n" in shown.stdout


def install(*command):
    subprocess.run(command, check=True, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


if __name__ == "__main__":
    for browser, name, package in BROWSERS:
        if browser.find():
            continue
        if debian_has(package):
            install("apt-get", "install", "-qq", "-y", package, "fonts-noto-cjk")
        else:
            install(sys.executable, "-m", "playwright", "install", "--with-deps", name)
    if not webkit.find() and debian_has("webkit2gtk-driver"):
        install("apt-get", "install", "-qq", "-y", "--no-install-recommends", *webkit.PACKAGES)
