"""A user's script. Every answer that it gets is checked against the schema."""

import json
import re

import jsonschema

from fuse_site.api import schema
from tests.site.world import client_of


class Script:
    def __init__(self, role):
        self.client = client_of(role)
        self.client.logout()

    def get(self, path, status=200, **query):
        return self._checked("get", path, self.client.get(f"/api/v1/{path}", query), status)

    def rows(self, path, **query):
        return self.get(path, page_size=1000, **query)["results"]

    def post(self, path, status=200, **body):
        return self.send("post", path, status, **body)

    def send(self, method, path, status=200, **body):
        response = self.client.generic(
            method.upper(), f"/api/v1/{path}", json.dumps(body), "application/json"
        )
        return self._checked(method, path.partition("?")[0], response, status)

    def upload(self, path, status=200, **form):
        return self._checked("post", path, self.client.post(f"/api/v1/{path}", form), status)

    def _checked(self, method, path, response, status):
        assert response.status_code == status, response.text
        document = schema.document()
        fitting = [each for each in document["paths"] if re.fullmatch(_pattern(each), f"/api/v1/{path}")]
        promise = document["paths"][min(fitting)][method]["responses"][str(status)]
        if "content" not in promise:
            return None
        shape = promise["content"]["application/json"]["schema"] | {"components": document["components"]}
        jsonschema.Draft202012Validator(shape).validate(response.json())
        return response.json()


def _pattern(template):
    return re.sub(r"\{\w+\}", "[^/]+", template)
