"""The record of a sitting: one `play` request a line, with its `result` if the game was finished."""

import io
import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from fourteen import CardGame, DiceGame
from fourteen.engine import decoding
from fourteen_cli import output
from fourteen_kit.core import replies
from fourteen_kit.core.messages import Message
from fourteen_kit.core.request import new_request
from fourteen_table.voice import Voice


class GameInProgress:
    """A game, and the moves that led to it."""

    def __init__(self) -> None:
        self.moves: list[dict[str, str]] = []
        self.result: Message = {}

    def add(self, move: Mapping[int, str], after: CardGame | DiceGame) -> None:
        self.moves.append({str(seat): action for seat, action in move.items()})
        self.reach(after)

    def reach(self, game: CardGame | DiceGame) -> None:
        self.result = replies.state(game) if game.result else {}


class RecordFile:
    """Games are only ever added to the end of the file."""

    def __init__(self, path: Path, voice: Voice) -> None:
        output.check_writable(path)
        self.path, self.rules, self.saved = path, voice.rules, 0
        earlier = path.read_bytes() if path.is_file() else b""
        text = decoding.as_text(io.BytesIO(earlier))
        lines = [line for line in text if line.strip()]
        # Games are added in UTF-8, which would spoil a file in another encoding.
        if not text.encoding.startswith("utf-8") or not all(map(_is_game, lines)):
            raise voice.error("not-a-record", path=path)
        self._earlier = len(lines)
        self._gap = b"\n" if earlier and not earlier.endswith(b"\n") else b""
        # Better to learn now than after the game that the file cannot be written.
        existed = path.exists() or path.is_symlink()
        path.open("ab").close()
        if not existed:
            path.unlink()

    @contextmanager
    def game(self, setup: Message) -> Iterator[GameInProgress]:
        """However the game stops, what has been played of it is saved."""
        playing = GameInProgress()
        try:
            yield playing
        finally:
            if playing.moves or playing.result:
                asked = {**new_request(self.rules, "play"), **setup, "moves": playing.moves}
                self._append({"id": self._earlier + self.saved + 1, **asked, **playing.result})

    def _append(self, game: Message) -> None:
        line = self._gap + json.dumps(game).encode() + b"\n"
        size = self.path.stat().st_size if self.path.is_file() else 0
        try:
            with self.path.open("ab") as file:
                file.write(line)
        except OSError as error:  # on a full disk, half a line would spoil the games before it
            if self.path.is_file():
                with self.path.open("ab") as file:
                    file.truncate(size)
            raise OSError(error.errno, error.strerror, str(self.path)) from None
        self._gap, self.saved = b"", self.saved + 1


@contextmanager
def new_path() -> Iterator[Path]:
    """A file of its own, made at once so that no other sitting takes the name. It goes again if it stays empty."""
    stem = time.strftime("fourteen-%Y%m%d-%H%M%S")
    for number in count(1):
        path = Path(f"{stem}-{number}.jsonl" if number > 1 else f"{stem}.jsonl")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        yield path
    finally:
        if path.is_file() and not path.stat().st_size:
            path.unlink()


def _is_game(line: str) -> bool:
    try:
        game = json.loads(line.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return False
    return isinstance(game, dict) and "moves" in game and decoding.UNDECODED not in line
