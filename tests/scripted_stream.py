"""A scripted completion as server-sent events, in the pieces in which vLLM streams one."""

import json
import select

_PIECE = 4
_PATIENCE_SECONDS = 120


def stream(handler, completion):
    """Content may be a list: of text, of events to wait for, and of an error or None to end on.

    An event that the test has not set is set here if the client hangs up.
    """
    handler.send_response(200)
    handler.send_header("Content-Type", "text/event-stream")
    handler.end_headers()

    def send(data):
        handler.wfile.write(f"data: {data}\n\n".encode())

    def send_delta(delta, finish_reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        send(json.dumps({"id": "c", "object": "chat.completion.chunk", "choices": [choice]}))

    (choice,) = completion["choices"]
    content = choice["message"]["content"] or ""
    send_delta({"role": "assistant", "content": ""})
    for part in content if isinstance(content, list) else [content]:
        if part is None:
            return
        if isinstance(part, dict):
            send(json.dumps(part))
        elif isinstance(part, str):
            for piece in _pieces(part):
                send_delta({"content": piece})
        else:
            _wait(part, handler.connection)
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        function = call["function"]
        send_delta(
            {"tool_calls": [call | {"index": index, "function": {"name": function["name"]}}]}
        )
        for piece in _pieces(function["arguments"]):
            send_delta({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
    send_delta({}, choice["finish_reason"])
    send("[DONE]")


def _pieces(text):
    return [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]


def _wait(event, connection):
    for _ in range(20 * _PATIENCE_SECONDS):
        if event.is_set():
            return
        if select.select([connection], [], [], 0.05)[0]:
            event.set()
