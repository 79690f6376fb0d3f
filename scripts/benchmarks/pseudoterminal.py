"""Runs a full-screen program in a pseudo-terminal, and times and counts what it writes."""
import fcntl
import os
import select
import struct
import subprocess
import termios
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from checks import CheckFailed
from screen import COLUMNS, ROWS, Screen
from workspace import Command, Workspace

PATIENCE = 60.0
QUIET = 0.05


@dataclass(frozen=True)
class Reply:
    size: int
    seconds_to_shown: float
    seconds_to_settled: float


class PseudoTerminal:
    def __init__(self, workspace: Workspace, command: Command) -> None:
        self.screen = Screen()
        self._name = Path(command[0]).name
        self._master, slave = os.openpty()
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
        environment = workspace.environment()
        self._since = time.perf_counter()
        # setsid -c makes this the controlling terminal, and keeps the process id.
        self._process = subprocess.Popen(["setsid", "-c", *command], stdin=slave, stdout=slave,
                                         stderr=slave, cwd=workspace.folder, env=environment)
        os.close(slave)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._master)

    def press(self, keys: str) -> None:
        self._since = time.perf_counter()
        os.write(self._master, keys.encode())

    def read_burst(self, first: float, quiet: float) -> list[tuple[float, bytes]]:
        """Returns chunks with their times of arrival, unparsed, since parsing is slow."""
        chunks: list[tuple[float, bytes]] = []
        while select.select([self._master], [], [], quiet if chunks else first)[0]:
            try:
                data = os.read(self._master, 1 << 16)
            except OSError:
                data = b""
            if not data:
                raise self.failure("ended")
            chunks.append((time.perf_counter() - self._since, data))
            if chunks[-1][0] - chunks[0][0] > PATIENCE:
                raise self.failure("never stopped writing")
        return chunks

    def wait_for(self, what: str, is_shown: Callable[[], bool], quiet: float = QUIET) -> Reply:
        """Reads until the screen is right and silent. Times run from the last key or the start."""
        size = 0
        shown: float | None = None
        while time.perf_counter() - self._since < PATIENCE:
            chunks = self.read_burst(1.0, quiet)
            for seconds, data in chunks:
                size += len(data)
                self.screen.feed(data)
                if not is_shown():
                    shown = None
                elif shown is None:
                    shown = seconds
            if shown is not None:
                return Reply(size, shown, chunks[-1][0])
        raise self.failure(f"did not show {what}")

    def drain(self) -> int:
        data = b"".join(chunk for _, chunk in self.read_burst(0, QUIET))
        self.screen.feed(data)
        return len(data)

    def failure(self, complaint: str) -> CheckFailed:
        return CheckFailed(f"{self._name} {complaint}. Its screen:\n{self.screen.text()}")

    def peak_memory(self) -> int:
        return _sum_fields(Path(f"/proc/{self._process.pid}/status"), "VmHWM") * 1024

    def context_switches(self) -> int:
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/status")
        return sum(_sum_fields(status, "ctxt_switches") for status in threads)


def _sum_fields(status: Path, ending: str) -> int:
    fields = (line.partition(":") for line in status.read_text().splitlines())
    return sum(int(value.split()[0]) for name, _, value in fields if name.endswith(ending))
