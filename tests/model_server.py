"""A loopback stand-in for model providers. Everything that it says is simulated.

    with ModelServer() as server:
        server.respond = lambda request: RATE_LIMIT if request.number == 1 else "Hello."

`respond` runs on the connection's thread, so it may sleep or wait for an event. It returns a str, an
`Answer` (also for odd replies), a `Fault`, a `Raw` body or `HANG_UP`. The path picks the dialect: OpenAI's
chat completions under `url`, and Anthropic's and Gemini's APIs under `origin`.
"""

import contextlib
import json
import socket
import threading
from collections import Counter
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Request:
    number: int  # Counts from 1, in order of arrival.
    dialect: str
    model: str
    messages: list
    body: dict
    headers: dict
    path: str

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.messages)


@dataclass(frozen=True)
class Answer:
    text: str | None
    reasoning: str = ""
    finish: str = "stop"  # Or "length" or "content_filter".
    tokens: tuple[int, int] | None = (100, 20)


@dataclass(frozen=True)
class Raw:
    body: str | dict
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Fault:
    """An error in each provider's documented form: (status, type or code, message) per dialect."""

    openai: tuple
    anthropic: tuple
    gemini: tuple
    retry_after: float | None = None


def rate_limit(retry_after=None):
    return replace(RATE_LIMIT, retry_after=retry_after)


RATE_LIMIT = Fault(
    (429, "rate_limit_exceeded", "Rate limit reached for requests."),
    (429, "rate_limit_error", "This request would exceed your organization's rate limit."),
    (429, "RESOURCE_EXHAUSTED", "Resource has been exhausted (e.g. check quota)."),
)
SERVER_ERROR = Fault(
    (500, "server_error", "The server had an error while processing your request."),
    (529, "overloaded_error", "Overloaded"),
    (503, "UNAVAILABLE", "The model is overloaded. Please try again later."),
)
BAD_KEY = Fault(
    (401, "invalid_api_key", "Incorrect API key provided."),
    (401, "authentication_error", "invalid x-api-key"),
    (400, "INVALID_ARGUMENT", "API key not valid. Please pass a valid API key."),
)
UNKNOWN_MODEL = Fault(
    (404, "model_not_found", "The model does not exist or you do not have access to it."),
    (404, "not_found_error", "model: unknown"),
    (404, "NOT_FOUND", "models/unknown is not found for API version v1beta."),
)
QUOTA = Fault(
    (429, "insufficient_quota", "You exceeded your current quota, please check your plan and billing."),
    (400, "invalid_request_error", "Your credit balance is too low to access the Anthropic API."),
    (400, "FAILED_PRECONDITION", "Gemini API free tier is not available. Please enable billing."),
)
BAD_TEMPERATURE = Fault(
    (400, "unsupported_parameter", "Unsupported parameter: 'temperature' is not supported with this model."),
    (400, "invalid_request_error", "temperature: range: 0..1"),
    (400, "INVALID_ARGUMENT", "* GenerateContentRequest.generation_config.temperature: out of range."),
)
TOO_LONG = Fault(
    (400, "context_length_exceeded", "This model's maximum context length is 8192 tokens."),
    (400, "invalid_request_error", "prompt is too long: 210000 tokens > 200000 maximum"),
    (400, "INVALID_ARGUMENT", "The input token count (9) exceeds the maximum number of tokens allowed (8)."),
)
EMPTY = Answer("")
CUT_OFF = Answer("I was about to", finish="length")
FILTERED = Answer(None, finish="content_filter")
ONLY_REASONING = Answer(None, reasoning="Let me think.")
NOT_JSON = Raw("<html>Sign in to the guest network</html>", headers={"Content-Type": "text/html"})
HANG_UP = object()


def plausible_line(request):
    return f"I went over the plan again this morning and wrote down point {request.number} for later."


def openai_answer(model, answer):
    message = {"role": "assistant", "content": answer.text}
    if answer.reasoning:
        message["reasoning_content"] = answer.reasoning
    choice = {"index": 0, "message": message, "finish_reason": answer.finish}
    body = {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 1,
        "model": model,
        "choices": [choice],
    }
    if answer.tokens:
        read, written = answer.tokens
        body["usage"] = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return body


def anthropic_answer(model, answer):
    content = [{"type": "thinking", "thinking": answer.reasoning, "signature": "s"}] * bool(answer.reasoning)
    content += [{"type": "text", "text": answer.text}] * bool(answer.text)
    read, written = answer.tokens or (0, 0)
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": content,
        "stop_reason": {"stop": "end_turn", "length": "max_tokens", "content_filter": "refusal"}[
            answer.finish
        ],
        "stop_sequence": None,
        "usage": {"input_tokens": read, "output_tokens": written},
    }


def gemini_answer(model, answer):
    parts = [{"text": answer.reasoning, "thought": True}] * bool(answer.reasoning)
    parts += [{"text": answer.text}] * (answer.text is not None)
    finish = {"stop": "STOP", "length": "MAX_TOKENS", "content_filter": "SAFETY"}[answer.finish]
    body = {"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": finish}]}
    if answer.tokens:
        body["usageMetadata"] = {
            "promptTokenCount": answer.tokens[0],
            "candidatesTokenCount": answer.tokens[1],
        }
    return body | {"modelVersion": model, "responseId": "r1"}


ANSWERS = {"openai": openai_answer, "anthropic": anthropic_answer, "gemini": gemini_answer}


def _fault(dialect, fault):
    status, code, message = getattr(fault, dialect)
    wait = fault.retry_after
    if dialect == "gemini":
        details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{wait}s"}]
        error = {"code": status, "message": message, "status": code, "details": details if wait else []}
        return Raw({"error": error}, status)
    headers = {"Retry-After": str(wait)} if wait else {}
    if dialect == "anthropic":
        return Raw({"type": "error", "error": {"type": code, "message": message}}, status, headers)
    return Raw({"error": {"message": message, "type": code, "param": None, "code": code}}, status, headers)


def _render(request, outcome):
    if isinstance(outcome, str):
        outcome = Answer(outcome)
    if isinstance(outcome, Answer):
        return Raw(ANSWERS[request.dialect](request.model, outcome))
    return _fault(request.dialect, outcome) if isinstance(outcome, Fault) else outcome


def _message(role, content):
    text = content if isinstance(content, str) else "".join(part["text"] for part in content)
    return {"role": "assistant" if role == "model" else role, "content": text}


def _read(path, body):
    """Return the dialect, the model and the messages in OpenAI's form."""
    if ":generateContent" in path:
        system = (
            [_message("system", body["systemInstruction"]["parts"])] if "systemInstruction" in body else []
        )
        turns = [_message(turn["role"], turn["parts"]) for turn in body["contents"]]
        return "gemini", path.rpartition("/")[2].partition(":")[0], system + turns
    system = [_message("system", body["system"])] if "system" in body else []
    turns = [_message(turn["role"], turn["content"]) for turn in body["messages"]]
    return "anthropic" if "/messages" in path else "openai", body["model"], system + turns


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        sent = self.rfile.read(length)
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.answer(self.path, json.loads(sent), headers) if len(sent) == length else HANG_UP
        if reply is HANG_UP:
            self.close_connection = True
            return
        payload = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {"Content-Type": "application/json", **reply.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(payload)))
        self.end_headers()
        self.wfile.write(payload)

    def handle(self):
        self.server.connections.add(self.connection)
        with contextlib.suppress(ConnectionError):  # Tests kill clients in mid-call.
            super().handle()

    def finish(self):
        self.server.connections.discard(self.connection)
        with contextlib.suppress(ConnectionError):
            super().finish()

    def log_message(self, *args):
        pass


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, respond=plausible_line):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/v1"
        self.respond = respond
        self.received = []  # Every Request.
        self.requests = []  # Their bodies.
        self.in_flight = Counter()  # By model.
        self.peak = Counter()  # The most calls in flight at once, by model.
        self.connections = set()
        self._lock = threading.Lock()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def answer(self, path, body, headers):
        dialect, model, messages = _read(path, body)
        with self._lock:
            request = Request(len(self.received) + 1, dialect, model, messages, body, headers, path)
            self.received.append(request)
            self.requests.append(body)
            self.in_flight[model] += 1
            self.peak[model] = max(self.peak[model], self.in_flight[model])
        try:
            return _render(request, self.respond(request))
        finally:
            with self._lock:
                self.in_flight[model] -= 1
