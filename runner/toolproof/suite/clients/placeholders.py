"""Rewrites a client's variables as ours. Nothing is looked up."""

import re
from dataclasses import dataclass
from pathlib import Path

from toolproof.suite import variables
from toolproof.suite.clients.dialects import Syntax, value_at
from toolproof.suite.clients.source import Source

_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_BRACES = r"\$\$\{|\$\{(?P<inner>(?:[^{}]|\{[^{}]*\})+)\}|\$\{"
_PATTERNS: dict[Syntax, str] = {
    "braces": _BRACES,
    "shell": rf"{_BRACES}|\$(?P<bare>{_NAME})",
    "opencode": r"\$\{state\}|\{(?P<inner>(?:env|file):[^{}]+)\}|\$\{(?!env:|file:)",
    "none": r"\$\{state\}|\$\{",
}
_PROJECT_FOLDER = (
    *("workspaceFolder", "workspaceRoot", "workspacePath", "cwd", "CLAUDE_PROJECT_DIR"),
    *("CLAUDE_PLUGIN_ROOT", "extensionPath"),
)
_EDITOR_ONLY = ("command", "config", "workspaceFolder", "extensionInstallFolder")


class Untranslatable(ValueError):
    """A variable whose value only the client knows."""


def literal(text: str | Path) -> str:
    """Escapes a text or a path so that nothing in it is taken for a variable."""
    return variables.literal(str(text))


@dataclass(frozen=True)
class Translator:
    """Rewrites the variables of one config in our syntax."""

    source: Source
    syntax: Syntax

    def text(self, written: str) -> str:
        """Translates a string of the config."""
        return re.sub(_PATTERNS[self.syntax], self._replace, written)

    def path(self, written: str) -> str:
        """Translates a path, and makes it absolute unless a variable begins it."""
        text = self.text(written)
        if text == "~" or text.startswith("~/"):
            return literal(Path.home()) + text[1:]
        return text if text.startswith("${") else str(Path(literal(self.source.project), text))

    def _replace(self, match: re.Match[str]) -> str:
        groups = match.groupdict()
        if groups.get("bare"):
            return f"${{{groups['bare']}}}"
        if groups.get("inner"):
            return self._variable(groups["inner"]) or literal(match[0])
        return "$${" if match[0] == "${" else match[0]

    def _variable(self, inner: str) -> str | None:
        """Translates one variable. Returns None for text that only looks like one, such as a shell's `${1}`."""
        if (folder := self._folder(inner)) is not None:
            return literal(folder)
        if plain := re.fullmatch(rf"(?:env:)?({_NAME})(?::-(.*))?", inner, re.S):
            return f"${{{plain[1]}}}" if plain[2] is None else f"${{{plain[1]}:-{self.text(plain[2])}}}"
        if inner.startswith("user_config."):
            return self._input(inner.removeprefix("user_config."))
        kind, _, rest = inner.partition(":")
        if kind == "env":
            return f"${{{rest}}}"
        if kind == "file":
            return f"${{file:{Path.home() / rest[2:] if rest.startswith('~/') else self.source.folder / rest}}}"
        if kind == "input":
            return self._input(rest)
        if kind in _EDITOR_ONLY:
            raise Untranslatable(f"only the editor knows ${{{inner}}}. Write its value, or ${{env:NAME}}")
        return None

    def _folder(self, name: str) -> str | Path | None:
        if name in _PROJECT_FOLDER:
            return self.source.project
        if name == "userHome":
            return Path.home()
        return {"workspaceFolderBasename": self.source.project.name, "/": "/", "pathSeparator": "/"}.get(name)

    def _input(self, input_id: str) -> str:
        """Translates a VS Code input or a plugin's option into an environment variable, with the prompt's default."""
        name = re.sub(r"[^A-Z0-9]", "_", input_id.upper())
        inputs = value_at(self.source.data, "inputs") or value_at(self.source.data, "mcp", "inputs")
        for item in inputs if isinstance(inputs, list) else []:
            default = value_at(item, "default")
            if value_at(item, "id") == input_id and isinstance(default, str) and not re.search("[{}]", default):
                return f"${{{name}:-{default}}}"
        return f"${{{name}}}"
