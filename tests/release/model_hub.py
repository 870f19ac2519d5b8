"""A model hub on loopback, with one model. It can stall halfway through the weights."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NAME = "maker/model"
COMMIT = "c" * 40


class ModelHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {"config.json": b"{}", "vocab.txt": b"a", "model.safetensors": b"w" * 100_000}
        self.requests = []
        self.stalls = False
        self.stalled, self.released = threading.Event(), threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        body = self.do_HEAD()
        if hub.stalls and self.path.endswith(".safetensors"):
            self.wfile.write(body[: len(body) // 2])
            hub.stalled.set()
            hub.released.wait()
        else:
            self.wfile.write(body)

    def do_HEAD(self):
        self.server.requests.append(self.path)
        body = self._content()
        self.send_response(404 if body is None else 200)
        if body is None:
            self.send_header("X-Error-Code", "EntryNotFound")
        body = body or b""
        self.send_header("X-Repo-Commit", COMMIT)
        self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def _content(self):
        files = self.server.files
        if "/resolve/" in self.path:
            return files.get(self.path.rpartition("/")[2])
        if "/tree/" in self.path:
            tree = [
                {"type": "file", "path": name, "size": len(data), "oid": "0" * 40}
                for name, data in files.items()
            ]
            return json.dumps(tree).encode()
        return json.dumps({"id": NAME, "sha": COMMIT}).encode()

    def log_message(self, *_):
        pass
