"""The schema, arranged for a page that needs no script."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.html import escape
from django.utils.safestring import mark_safe

from fuse_site.api import entry

Node = dict[str, Any]


class Kind(NamedTuple):
    words: str
    # The shape that it links to, if any.
    shape: str = ""


class Field(NamedTuple):
    name: str
    kind: Kind
    required: bool
    description: str


class Endpoint(NamedTuple):
    method: str
    path: str
    summary: str
    more: str
    query: list[Field]
    # By content type.
    bodies: dict[str, list[Field]]
    returns: Kind | None


def endpoints(document: Node) -> dict[str, list[Endpoint]]:
    """By resource."""
    found = defaultdict(list)
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            found[operation["tags"][0]].append(_endpoint(document, method.upper(), path, operation))
    return dict(found)


def shapes(document: Node) -> dict[str, list[Field]]:
    """What comes back. Requests and pages are spelt out where they are used."""
    return {
        name: _fields(document, node)
        for name, node in document["components"]["schemas"].items()
        if "properties" in node and not name.endswith("Request") and not name.startswith("Paginated")
    }


def _endpoint(document: Node, method: str, path: str, operation: Node) -> Endpoint:
    summary, _, more = map(_with_code, operation.get("description", "").partition("\n\n"))
    query = [
        Field(each["name"], _kind(document, each["schema"]), False, each.get("description", ""))
        for each in operation.get("parameters", [])
        if each["in"] == "query"
    ]
    accepted = operation.get("requestBody", {}).get("content", {})
    bodies = {form: _fields(document, content["schema"]) for form, content in accepted.items()}
    success = operation["responses"][min(operation["responses"])].get("content", {}).values()
    returns = next((_kind(document, content["schema"]) for content in success), None)
    return Endpoint(method, path.removeprefix(entry.PREFIX), summary, more, query, bodies, returns)


def _with_code(text: str) -> str:
    """OpenAPI's descriptions are Markdown, of which ours use only backticks."""
    return mark_safe(re.sub("`(.+?)`", r"<code>\1</code>", escape(text)))


def _fields(document: Node, node: Node) -> list[Field]:
    _, node = _resolved(document, node)
    return [
        Field(name, _kind(document, inner), name in node.get("required", ()), inner.get("description", ""))
        for name, inner in node["properties"].items()
    ]


def _resolved(document: Node, node: Node) -> tuple[str, Node]:
    name = node.get("$ref", "").rpartition("/")[2]
    return name, document["components"]["schemas"][name] if name else node


def _kind(document: Node, node: Node) -> Kind:
    options = list(_options(document, node))
    return Kind(" or ".join(kind.words for kind in options), max(kind.shape for kind in options))


def _options(document: Node, node: Node) -> Iterator[Kind]:
    name, node = _resolved(document, node)
    if name.startswith("Paginated"):
        inner = _kind(document, node["properties"]["results"]["items"])
        yield Kind(f"pages of {inner.words}", inner.shape)
    elif "enum" in node:
        yield from (Kind("null" if word is None else f'"{word}"') for word in node["enum"])
    elif name:
        yield Kind(name, name)
    elif parts := node.get("oneOf") or node.get("allOf"):
        yield from (kind for part in parts for kind in _options(document, part))
    else:
        types = node.get("type", "anything")
        yield from (_plain(document, node, each) for each in ([types] if isinstance(types, str) else types))


def _plain(document: Node, node: Node, kind: str) -> Kind:
    inner = {"array": node.get("items"), "object": node.get("additionalProperties")}.get(kind)
    if inner:
        held = _kind(document, inner)
        return Kind(f"{kind} of {held.words}", held.shape)
    return Kind(
        {"binary": "file", "date-time": "time"}.get(node.get("format", "") * (kind == "string"), kind)
    )
