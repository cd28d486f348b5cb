"""Reads and writes a scenario's YAML. Every value is read as text, so that No and 007 stay as typed.

PyYAML parses, and this module walks its nodes for their lines. ruamel.yaml keeps lines too, but sets no limit
on aliases or on the number of values, and is too slow to refuse a large file quickly.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from simulation.scenario_spec import ScenarioSpec
from simulation.scenarios.form_data import Path
from simulation.text import excerpt

MAX_DEPTH = 20
# Both are counted with each alias written out in full.
MAX_VALUES = 20_000
MAX_CHARACTERS = 1_000_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "seq", "map")}
_OPTIONAL = {"variations", "private", "valence", "cues", "decoys"}
_TOO_DEEP = f"This is nested more than {MAX_DEPTH} deep. A scenario needs 4 levels."
_WIDTH = 100


class YamlError(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"Line {line}: {message}")
        self.line, self.message = line, message


@dataclass
class Parsed:
    document: Any = None
    lines: dict[Path, int] = field(default_factory=dict)
    values: int = 0
    characters: int = 0

    def line(self, path: Path) -> int:
        """The line of a value or, if that is missing, of what should hold it."""
        return self.lines.get(path) or (self.line(path[:-1]) if path else 1)


def read(text: str) -> Parsed:
    text = _as_before_pasting(re.sub(r"\r\n?", "\n", text))
    try:
        _limit_events(text)
        roots = [root for root in yaml.compose_all(text, _Loader) if root.value != ""]
    except yaml.YAMLError as error:
        raise _explain(error, text) from error
    if len(roots) > 1:
        raise YamlError(_line(roots[1]), "A second scenario starts here. Give each a file of its own.")
    parsed = Parsed()
    parsed.document = _value(roots[0], (), parsed) if roots else None
    return parsed


def _as_before_pasting(text: str) -> str:
    """A web page puts no-break spaces in the layout, and a chat puts a fence around it."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    return re.sub(r"(?m)^[ \xa0]*(-[ \xa0]+)?(\w+:\xa0)?", lambda found: found[0].replace("\xa0", " "), text)


def _limit_events(text: str) -> None:
    """The composer recurses, so the limits must hold before it starts."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, _Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        _limit(_line(event), depth, count // 2)


def _limit(line: int, depth: int, values: int, characters: int = 0) -> None:
    if depth > MAX_DEPTH:
        raise YamlError(line, _TOO_DEEP)
    if values > MAX_VALUES or characters > MAX_CHARACTERS:
        limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
        raise YamlError(line, f"The file holds more than {limits}, counting each alias in full.")


def _value(node: yaml.Node, path: Path, parsed: Parsed, depth: int = 0) -> Any:
    parsed.values += 1
    parsed.characters += len(node.value)
    parsed.lines.setdefault(path, _line(node))
    _limit(_line(node), depth, parsed.values, parsed.characters)
    if node.tag not in _PLAIN_TAGS:
        raise YamlError(_line(node), f"The tag {excerpt(node.tag)} is not allowed. Put the text in quotes.")
    if isinstance(node, yaml.SequenceNode):
        return [_value(child, (*path, index), parsed, depth + 1) for index, child in enumerate(node.value)]
    return _mapping(node, path, parsed, depth + 1) if isinstance(node, yaml.MappingNode) else node.value


def _mapping(node: yaml.MappingNode, path: Path, parsed: Parsed, depth: int) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for key_node, child in node.value:
        key, line = key_node.value, _line(key_node)
        if not isinstance(key, str):
            raise YamlError(line, "Text that starts with { or [ must be put in quotes.")
        key = key.strip()
        if key in lines:
            raise YamlError(line, f"{excerpt(key)} was already given on line {lines[key]}. Keep one of them.")
        lines[key] = parsed.lines[*path, key] = line
        if not (key in _OPTIONAL and _is_null(child)):
            mapping[key] = _value(child, (*path, key), parsed, depth)
    return _with_merge_key(mapping)


def _with_merge_key(mapping: dict[str, Any]) -> dict[str, Any]:
    """`<<: *other` supplies the keys that a mapping does not have itself."""
    sources = mapping.get("<<")
    sources = sources if isinstance(sources, list) else [sources]
    if all(isinstance(source, dict) for source in sources):
        del mapping["<<"]
        for source in sources:
            mapping |= {key: value for key, value in source.items() if key not in mapping}
    return mapping


def _is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _line(marked: Any) -> int:
    return marked.start_mark.line + 1


def _explain(error: yaml.YAMLError, text: str) -> YamlError:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.count("\n", 0, text.find(chr(error.character))) + 1
        return YamlError(line, f"This holds the control character U+{error.character:04X}. Remove it.")
    lines = text.rstrip("\n").split("\n")
    mark = getattr(error, "problem_mark", None)
    # An unclosed quote is only noticed at the end of the file.
    if mark is None or mark.line >= len(lines):
        mark = getattr(error, "context_mark", None)
    number = min(mark.line if mark else 0, len(lines) - 1)
    reason = getattr(error, "problem", None) or "it cannot be read"
    if "nesting depth" in reason:
        # The scanner reads ahead, and may reach its own limit before we see ours.
        return YamlError(number + 1, _TOO_DEEP)
    message = f"{excerpt(lines[number].strip())} is not valid YAML ({reason}). {_advice(lines[number])}"
    return YamlError(number + 1, message)


def _advice(line: str) -> str:
    if re.match(r" *\t", line):
        return "Indent with spaces, not tabs."
    if re.search(r"(: +|- +|\[|, +)\{", line):
        return "Text that starts with a {placeholder} must be put in quotes."
    if line.count(": ") > 1:
        return "Text that holds a colon must be put in quotes."
    return "Check the indentation, quotes and brackets here and just above."


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only double quotes keep every kind of line break and space as it is.
        exact = not data.isprintable() or data.startswith("{")
        style = ">" if len(data) > 80 and data.isprintable() else '"' if exact else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def write(spec: ScenarioSpec) -> str:
    parts = [{key: value} for key, value in spec.model_dump(mode="json", exclude_defaults=True).items()]
    options: dict[str, Any] = {"Dumper": _Dumper, "allow_unicode": True, "sort_keys": False, "width": _WIDTH}
    blocks = [yaml.dump(part, default_flow_style=_flow_style(part), **options) for part in parts]
    head = [next(iter(part)) for part in parts].index("premise")
    return "".join(blocks[:head]) + "\n" + "\n".join(blocks[head:])


def _flow_style(part: dict[str, Any]) -> bool | None:
    """Lists of names go on one line."""
    return None if part.keys() & {"cast", "scenes", "variations", "tags"} else False
