"""Judges figures against their targets, and writes them as rows of a Markdown table."""
from dataclasses import dataclass

HEADER = ("| Measure | glyphmap | Peer | Ratio | Target | Result |\n"
          "| --- | ---: | ---: | ---: | --- | --- |")


@dataclass(frozen=True)
class Unit:
    suffix: str
    size: float = 1

    def show(self, value: float) -> str:
        scaled = value / self.size
        whole = scaled >= 100 or scaled == int(scaled)
        return f"{scaled:,.{0 if whole else 1 if scaled >= 10 else 2}f}{self.suffix}"


TIME = Unit(" ms", 0.001)
MEMORY = Unit(" MiB", 1 << 20)
FILE_SIZE = Unit(" KiB", 1 << 10)
BYTES = Unit(" B")
COUNT = Unit("")


@dataclass(frozen=True)
class Peer:
    name: str
    value: float


@dataclass(frozen=True)
class Row:
    measure: str
    unit: Unit
    value: float
    peer: Peer | None
    target: str
    met: bool

    def markdown(self) -> str:
        peer = ratio = "-"
        if self.peer:
            peer = f"{self.peer.name}: {self.unit.show(self.peer.value)}"
            if self.peer.value:
                ratio = f"{self.value / self.peer.value:.2f}"
        cells = (self.measure, self.unit.show(self.value), peer, ratio, self.target,
                 "met" if self.met else "**missed**")
        return f"| {' | '.join(cells)} |"


def within_ratio(measure: str, unit: Unit, value: float, peer: Peer, most: float) -> Row:
    return Row(measure, unit, value, peer, f"ratio at most {most:.3g}", value <= most * peer.value)


def under(measure: str, unit: Unit, value: float, limit: float) -> Row:
    return Row(measure, unit, value, None, f"under {unit.show(limit)}", value < limit)


def exactly(measure: str, unit: Unit, value: float, peer: Peer, wanted: float) -> Row:
    return Row(measure, unit, value, peer, unit.show(wanted), value == wanted)
