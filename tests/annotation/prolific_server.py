"""A loopback stand-in for Prolific's API, written from its documents. Everyone in it is simulated."""

import json
import re
import threading
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "simulated-token"
# Smaller than the page that Fuse asks for.
LARGEST_PAGE = 20
HANG_UP = "hang up"


class ProlificServer:
    """`faults` maps a piece of a path to a status, or to HANG_UP, which acts and then gives no reply."""

    def __init__(self):
        self.studies, self.submissions, self.bonus_lists, self.faults, self.calls = {}, {}, {}, {}, []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.prolific = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/api/v1"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def start(self, participant, status="ACTIVE"):
        """Someone takes a place in the newest study. Returns the id of their submission."""
        key = f"s{participant}"
        self.submissions[key] = {
            "id": key,
            "participant": participant,
            "study_id": list(self.studies)[-1],
            "status": status,
            "bonus_payments": [],
        }
        return key

    def mark(self, participant, status):
        self.submissions[f"s{participant}"]["status"] = status

    def paid(self):
        found = self.submissions.values()
        return {each["participant"]: each["bonus_payments"] for each in found if each["bonus_payments"]}

    def reply(self, method, path, query, body):  # noqa: C901
        match method, *path.strip("/").split("/"):
            case "GET", "studies":
                return _page(list(self.studies.values()), query)
            case "POST", "studies":
                key = f"study{len(self.studies) + 1}"
                self.studies[key] = body | {"id": key, "status": "UNPUBLISHED"}
                return self.studies[key]
            case "GET", "studies", key:
                return self.studies[key]
            case "GET", "studies", key, "submissions", "counts":
                return {"TOTAL": len(self._of(key))}
            case "POST", "studies", key, "demographic-export":
                rows = [f"{s['id']},{s['participant']},{s['status']},31,Female\n" for s in self._of(key)]
                return "Submission id,Participant id,Status,Age,Sex\n" + "".join(rows)
            case "GET", "submissions":
                rows = self._of(query["study"])
                listed = [
                    {"id": s["id"], "participant_id": s["participant"], "status": s["status"]} for s in rows
                ]
                return _page(listed, query)
            case "GET", "submissions", key:
                return self.submissions[key]
            case "POST", "submissions", "bulk-approve":
                for key in body["submission_ids"]:
                    self.submissions[key]["status"] = "APPROVED"
                return {}
            case "POST", "submissions", "bonus-payments":
                # Pounds come in, and pence go out.
                lines = re.findall(r"(\w+),([\d.]+)", body["csv_bonuses"])
                key = f"bonus{len(self.bonus_lists) + 1}"
                self.bonus_lists[key] = {who: int(100 * Decimal(pounds)) for who, pounds in lines}
                amount = sum(self.bonus_lists[key].values())
                return {"id": key, "amount": amount, "total_amount": amount * 1.4}
            case "POST", "bulk-bonus-payments", key, "pay":
                # As at Prolific, a repeat pays again.
                for who, pence in self.bonus_lists[key].items():
                    self.submissions[who]["bonus_payments"].append(pence)
                return {}
        raise KeyError(path)

    def _of(self, study):
        return [each for each in self.submissions.values() if each["study_id"] == study]


def _page(rows, query):
    size = min(int(query.get("page_size", 20)), LARGEST_PAGE)
    start = size * (int(query.get("page", 1)) - 1)
    return {"results": rows[start : start + size]}


class _Handler(BaseHTTPRequestHandler):
    def _handle(self):
        prolific, address = self.server.prolific, urlsplit(self.path)
        path = address.path.removeprefix("/api/v1/")
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        prolific.calls.append(f"{self.command} {path}")
        fault = next((fault for piece, fault in prolific.faults.items() if piece in prolific.calls[-1]), None)
        if self.headers["Authorization"] != f"Token {TOKEN}":
            fault = 401
        if isinstance(fault, int):
            return self._send(
                fault, {"error": {"detail": f"Simulated fault for {self.headers['Authorization']}"}}
            )
        try:
            reply = prolific.reply(self.command, path, dict(parse_qsl(address.query)), body)
        except KeyError:
            return self._send(404, {"error": {"detail": "Not found."}})
        return None if fault == HANG_UP else self._send(200, reply)

    do_GET = do_POST = _handle

    def _send(self, status, reply):
        content = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass
