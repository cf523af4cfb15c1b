"""`make wheel`: a wheel, installed into an empty environment, must serve the whole site."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.processes import ROOT
from tests.support.server import Server


class InstalledServer(Server):
    def popen_arguments(self):
        command = [self.folder / "venv/bin/siegehall", "serve", "--port", str(self.port)]
        return {"args": command, "env": self.env, "cwd": self.folder}


def check_pages(server):
    match_id = server.guest().create()
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for page in ("/", f"/matches/{match_id}", "/admin/login/"):
            html = http.get(page).raise_for_status().text
            files = re.findall(r'"(/static/[^"]+\.\w+)"', html)
            assert files, f"{page} names no static file"
            for file in files:
                http.get(file).raise_for_status()
    assert server.client().connect(match_id).match


def main(uv, wheel):
    with tempfile.TemporaryDirectory() as folder:
        venv = Path(folder, "venv")
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, venv], check=True)
        pins = ["--constraints", ROOT / "requirements.lock"]
        subprocess.run([uv, "pip", "install", "-q", "--python", venv, *pins, wheel], check=True)
        server = InstalledServer(folder, DATABASE_URL="", REDIS_URL="", PYTHONPATH="")
        try:
            check_pages(server.start())
        finally:
            server.close_clients()
            server.stop()
            print(server.log, end="")
    print(f"{wheel} serves the site.")


if __name__ == "__main__":
    main(*sys.argv[1:])
