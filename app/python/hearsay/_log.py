"""Keeps a run's outputs, unparsed until somebody asks for them."""
import json
import warnings
from dataclasses import dataclass, field

from ._errors import HearsayWarning
from ._handle import Handle
from ._json import Object

_BATCH = 500
_WARNING = b'{"warning"'
_DROPPED = b'{"dropped"'


def _parsed(lines: list[bytes]) -> list[Object]:
    outputs: list[Object] = json.loads(b"[" + b",".join(lines) + b"]")
    return outputs


@dataclass
class Log:
    lines: list[bytes] = field(default_factory=list)
    handed_out: int = 0
    searched_for_warnings: int = 0

    def catch_up(self, handle: Handle) -> None:
        while handle.read_outputs(self.lines, _BATCH):
            pass
        self._warn()

    def catch_warnings(self, handle: Handle) -> None:
        """Those about a scenario or an input come before all else, so the rest can stay unread."""
        while handle.read_outputs(self.lines, 1) and self.lines[-1].startswith((_WARNING, _DROPPED)):
            pass
        self._warn()

    def take_new(self) -> list[Object]:
        new = _parsed(self.lines[self.handed_out:])
        self.handed_out += len(new)
        return new

    def every(self, key: str) -> list[Object]:
        opening = f'{{"{key}"'.encode()
        return [output[key] for output in _parsed([line for line in self.lines if line.startswith(opening)])]

    def doubts(self) -> list[str]:
        """The warnings that have been read."""
        return [each["text"] for each in self.every("warning")]

    def _warn(self) -> None:
        new = self.lines[self.searched_for_warnings:]
        self.searched_for_warnings += len(new)
        for line in new:
            if line.startswith(_WARNING):
                warnings.warn(json.loads(line)["warning"]["text"], HearsayWarning, stacklevel=4)
