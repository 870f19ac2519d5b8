"""A loopback server that answers as vLLM does."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.scripted_stream import stream


def completion(finish_reason, **message):
    choice = {"index": 0, "finish_reason": finish_reason}
    choice["message"] = {"role": "assistant", "content": None, "reasoning": None, **message}
    return 200, {"id": "c", "object": "chat.completion", "model": "m", "choices": [choice]}


def says(text, finish_reason="stop"):
    return completion(finish_reason, content=text, tool_calls=[])


def calls(name, arguments, id="call"):
    function = {"name": name, "arguments": arguments}
    return completion(
        "tool_calls", tool_calls=[{"id": id, "type": "function", "function": function}]
    )


def refuses(status, message):
    return status, {"error": {"message": message, "type": "BadRequestError", "code": status}}


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server = self.server
        server.requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        step = server.script.pop(0) if len(server.script) > 1 else server.script[0]
        if callable(step):
            step = step(json.loads(body))
        if step is None:
            server.released.wait()
            return
        status, reply, *headers = step
        is_completion = status == 200 and isinstance(reply, dict) and reply.get("choices")
        if is_completion and json.loads(body).get("stream"):
            stream(self, reply)
            return
        data = reply.encode() if isinstance(reply, str) else json.dumps(reply).encode()
        self.send_response(status)
        kind = "text/html" if isinstance(reply, str) else "application/json"
        for name, value in [("Content-Type", kind), ("Content-Length", len(data)), *headers]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = respond

    def log_message(self, *args):
        pass


class ScriptedServer(ThreadingHTTPServer):
    """Gives each step of its script in turn, and then the last again.

    None never answers, and a function answers by the request.
    """

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script, self.requests = [(200, {})], []
        self.released = threading.Event()

    def handle_error(self, request, client_address):
        """A client that has given up hangs up without waiting for its answer."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def sent(self):
        return [json.loads(request.body) for request in self.requests]
