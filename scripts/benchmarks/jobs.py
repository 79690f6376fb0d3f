"""Times whole commands in turn, with their peak memory, and checks what each one wrote."""
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from checks import require
from workspace import Command, Workspace


@dataclass(frozen=True)
class Job:
    command: Command
    output: Path
    is_right: Callable[[bytes], bool]


@dataclass(frozen=True)
class Cost:
    seconds: float
    memory: float


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(median(cost.seconds for cost in costs), median(cost.memory for cost in costs))


def run_once(workspace: Workspace, job: Job) -> Cost:
    job.output.unlink(missing_ok=True)
    peak = workspace.folder / "peak"
    environment = workspace.environment()
    start = time.perf_counter()
    # A child's ru_maxrss starts at its parent's size, so the parent is GNU time and not Python.
    workspace.run(["/usr/bin/time", "-f", "%M", "-o", peak, *job.command], environment)
    seconds = time.perf_counter() - start
    require(job.output.is_file(), f"{job.command[0]} did not write {job.output.name}")
    return Cost(seconds, int(peak.read_text()) * 1024)


def alternate(workspace: Workspace, jobs: Iterable[Job], repeats: int) -> list[Cost]:
    """Returns each job's median cost. Taking turns spreads the machine's noise over them all."""
    costs: dict[Path, list[Cost]] = {}
    checked: dict[Path, bytes] = {}
    for job in list(jobs) * workspace.repeats(repeats):
        costs.setdefault(job.output, []).append(run_once(workspace, job))
        written = job.output.read_bytes()
        # Checking can take longer than the work, so the same bytes are not checked twice.
        if written != checked.get(job.output):
            require(job.is_right(written), f"{job.command[0]} wrote a wrong {job.output.name}")
            checked[job.output] = written
    return [median_cost(samples) for samples in costs.values()]
