"""A static host on this machine, which serves sites under sub-paths and can be made to fail."""

import mimetypes
import socket
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# Under Save-Data a page starts Python only when asked. Here all of its forms still load at once.
NO_EARLY_PYTHON = (
    SAVE_DATA
    + """;
window.IntersectionObserver = class extends IntersectionObserver {
  constructor(seen, options) {
    super(seen, options?.rootMargin === "200px" ? {rootMargin: "1000000px"} : options);
  }
}"""
)


class Host:
    def __init__(self):
        self.sites = {}
        self.requests = []
        self.cut = None  # a file whose address holds this is cut off halfway
        self.statuses = {}  # by a part of the address
        self.headers = {"": {"Cache-Control": "no-cache"}}  # likewise
        self.delays = {}  # likewise, in seconds
        self.gate = threading.Event()  # while it is clear, WebAssembly waits
        self.gate.set()
        self._connections = set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                path = unquote(urlsplit(self.path).path)
                host.requests.append(path)
                if path.endswith(".wasm"):
                    host.gate.wait(60)
                time.sleep(max([0, *(wait for part, wait in host.delays.items() if part in path)]))
                status, file = host.find(path)
                body = file.read_bytes() if file else b""
                headers = {"Content-Type": mimetypes.guess_type(file or "")[0] or "text/plain"}
                for part, given in host.headers.items():
                    headers |= given if part in path else {}
                for part, given in host.statuses.items():
                    if part in path:
                        status, body = given, b"<h1>Sorry</h1>"
                self.send_response(status)
                for name, value in (headers | {"Content-Length": len(body)}).items():
                    if value is not None:
                        self.send_header(name, str(value))
                self.end_headers()
                if host.cut and host.cut in path:
                    body, self.close_connection = body[: len(body) // 2], True
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64  # a connection past this would wait a second to try again

            def process_request(self, connection, address):
                host._connections.add(connection)
                super().process_request(connection, address)

            def handle_error(self, *_):
                pass  # a browser may hang up

        self._server = Server(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def publish(self, site, name="game"):
        self.sites[name] = site
        return f"http://127.0.0.1:{self._server.server_port}/{name}/"

    def find(self, path):
        name, _, rest = path[1:].partition("/")
        if name not in self.sites:
            return 404, None
        file = self.sites[name] / rest / ("index.html" if path.endswith("/") else "")
        return (200, file) if file.is_file() else (404, self.sites[name] / "404.html")

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in self._connections:
            with suppress(OSError):  # it is closed already
                connection.shutdown(socket.SHUT_RDWR)


def rb(page, name):
    return page.locator(f'[data-rb="{name}"]')


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def ask_python(page, url, message):
    script = "([url, message]) => import(url + 'assets/rb/client.js').then((c) => c.ask(message))"
    return page.evaluate(script, [url, message])


def fill_storage(page):
    """Until the page reloads, IndexedDB takes no write before something has been deleted."""
    page.evaluate("""() => {
        const store = IDBObjectStore.prototype;
        const { put, delete: remove } = store;
        store.put = () => { throw new DOMException("", "QuotaExceededError"); };
        store.delete = function (key) {
            this.transaction.addEventListener("complete", () => (store.put = put));
            return remove.call(this, key);
        };
    }""")


def follow_a_link(page, url):
    """As a tap on a link to it would, so the page and its worker stay."""
    page.evaluate(
        """(href) => {
        const link = document.body.appendChild(Object.assign(document.createElement("a"), {href}));
        link.click();
        link.remove();
    }""",
        url,
    )
