"""A scripted stand-in for the model, speaking the Messages API on loopback."""

import json
import threading
from collections import deque
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from typing import Any

Json = dict[str, Any]

IDS = count(1)


def say(text: str) -> Json:
    return {"type": "text", "text": text}


def call(tool: str, **arguments: object) -> Json:
    return {"type": "tool_use", "name": tool, "input": arguments}


class Request:
    """What Claude Code sent to the model."""

    def __init__(self, raw: bytes) -> None:
        self.size = len(raw)
        self.body: Json = json.loads(raw)
        names: list[str] = [tool["name"] for tool in self.body.get("tools", [])]
        # The host adds this name of its own accord, with no tool behind it.
        self.tools = [name for name in names if name != "DeferredToolPlaceholder"]
        self.text = json.dumps(self.body, ensure_ascii=False)

    @property
    def last_result(self) -> Json:
        """The block that answers the latest tool call."""
        contents = [message["content"] for message in self.body["messages"]]
        blocks: list[Json] = [block for content in contents if isinstance(content, list) for block in content]
        return [block for block in blocks if block["type"] == "tool_result"][-1]

    @property
    def lines(self) -> list[str]:
        """The engine's lines in that answer."""
        content = self.last_result["content"]
        text = content if isinstance(content, str) else content[0]["text"]
        lines: list[str] = json.JSONDecoder().raw_decode(text)[0]["lines"]
        return lines


Message = Json | list[Json]
Reply = Message | Callable[[Request], Message]


class StandIn(ThreadingHTTPServer):
    """Answers each request with the next reply of `script`."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.script: deque[Reply] = deque()
        self.requests: list[Request] = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def answer(self, request: Request) -> list[Json]:
        if not request.tools:
            return [say("A title or a summary.")]
        self.requests.append(request)
        reply = self.script.popleft() if self.script else say("(The script has run out.)")
        message = reply(request) if callable(reply) else reply
        return message if isinstance(message, list) else [message]


def stream(blocks: list[Json]) -> Iterator[tuple[str, Json]]:
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": f"msg_{next(IDS)}", "type": "message", "role": "assistant", "model": "stand-in"}
    yield "message_start", {"message": {**message, "content": [], "usage": usage}}
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            empty = {**block, "text": ""}
            delta = {"type": "text_delta", "text": block["text"]}
        else:
            empty = {**block, "id": f"toolu_{next(IDS)}", "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield "content_block_start", {"index": index, "content_block": empty}
        yield "content_block_delta", {"index": index, "delta": delta}
        yield "content_block_stop", {"index": index}
    reason = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
    yield "message_delta", {"delta": {"stop_reason": reason}, "usage": usage}
    yield "message_stop", {}


class Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_POST(self) -> None:
        raw = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.split("?")[0] != "/v1/messages":
            self.send_error(404)
            return
        blocks = self.server.answer(Request(raw))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for kind, data in stream(blocks):
            self.wfile.write(f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n".encode())

    def log_message(self, format: str, *args: object) -> None:
        pass
