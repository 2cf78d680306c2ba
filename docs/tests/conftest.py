"""The built site, served on loopback, and real browsers."""

import fcntl
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
expect.set_options(timeout=30_000)


class Host(SimpleHTTPRequestHandler):
    """Answers a wrong address with the site's own 404 page, as a static host does."""

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(Path(self.directory, "book/404.html").read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once for all the workers. `FOURTEEN_BUILT=FOLDER` keeps the build in FOLDER/book, for the next run too."""
    shared = tmp_path_factory.getbasetemp()
    shared = Path(
        os.environ.get("FOURTEEN_BUILT") or (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared)
    )
    folder = shared / "book"  # not at the root, so that an absolute link would break
    shared.mkdir(exist_ok=True)
    with (shared / "book.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", shared / "building"]
            environment = {**os.environ, "SITE_URL": "http://localhost/book/"}
            done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
            assert done.returncode == 0, done.stderr
            (shared / "building").rename(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}/"
        server.shutdown()


@pytest.fixture(scope="session")
def driver():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(driver, need, address):
    program = need(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return driver.chromium.launch(executable_path=program, args=[offline]).new_context(base_url=address)


@pytest.fixture(scope="session")
def firefox(driver, need, address):
    """The system's own, over WebDriver BiDi."""
    program = need(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    offline = {"network.proxy.type": 0, "network.dns.forceResolve": "127.0.0.1"}
    browser = driver.firefox.launch(channel="moz-firefox", executable_path=program, firefox_user_prefs=offline)
    return browser.new_context(base_url=address)


def watched(browser, address):
    """A page at the site. Any script error, missing file or request to another host fails the test."""
    page, faults = browser.new_page(), []
    own = (address.removesuffix("book/"), "file:", "data:")
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
    page.on("pageerror", lambda error: faults.append(str(error)))
    yield page
    if page.url.startswith(address):  # the tests share a browser, for the sake of its cache
        page.evaluate("localStorage.clear()")
    page.close()
    assert [fault for fault in faults if "/no-such/" not in fault] == []


@pytest.fixture(params=["chromium", "firefox"])
def tab(request, address):
    yield from watched(request.getfixturevalue(request.param), address)


@pytest.fixture
def chromium_tab(chromium, address):
    """For printing, which only Chromium offers a test, and for what would take too long twice."""
    yield from watched(chromium, address)
