"""The site behind Debian's nginx, with the types and defaults that it is installed with."""

import shutil
import socket
import subprocess
import time

import pytest
from hosting import rb
from playwright.sync_api import expect

CONFIG = """
daemon off;
master_process off;
pid {work}/pid;
events {{}}
http {{
    include /etc/nginx/mime.types;
    default_type application/octet-stream;
    gzip on;
    access_log off;
    client_body_temp_path {work}; proxy_temp_path {work}; fastcgi_temp_path {work};
    uwsgi_temp_path {work}; scgi_temp_path {work};
    server {{
        listen 127.0.0.1:{port};
        root {site};
        location / {{ try_files $uri $uri/ =404; }}
    }}
}}
"""


@pytest.fixture
def nginx(marsh_site, tmp_path):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        pytest.fail("nginx isn't installed. See .ci/install.", pytrace=False)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    config = tmp_path / "nginx.conf"
    config.write_text(CONFIG.format(work=tmp_path, port=port, site=marsh_site))
    with subprocess.Popen([program, "-e", "stderr", "-c", config]) as server:
        while not (tmp_path / "pid").exists():
            assert server.poll() is None
            time.sleep(0.05)
        yield server, f"http://127.0.0.1:{port}/"
        server.terminate()


def test_search_roll_save_and_play_offline(nginx, chromium):
    server, url = nginx
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto(url)
        rb(page, "search").fill("bog wight")
        rb(page, "search-result").first.click()
        page.get_by_role("button", name="1d6").click()
        expect(rb(page, "result")).to_contain_text("1d6")
        page.goto(f"{url}marsh/")
        rb(page, "save-offline").click()
        expect(rb(page, "offline-ready")).to_be_visible()
        server.terminate()
        server.wait()
        page.goto(f"{url}marsh/tools/stranger/")
        rb(page, "roll").click()
        expect(rb(page, "result")).to_contain_text("Nerve")
