"""Emulates a terminal's screen, so that a measure can check what a program really showed."""
import pyte

COLUMNS = 120
ROWS = 40


class _Cells(pyte.Screen):  # type: ignore[misc]
    """Adds REP, SU and SD, which pyte 0.8 lacks and ncurses uses under xterm-256color."""

    last_character = " "
    drawn_row: int | None = None

    def draw(self, data: str) -> None:
        self.last_character = data[-1]
        self.drawn_row = self.cursor.y
        super().draw(data)

    def repeat(self, count: int = 1, **_: object) -> None:
        self.draw(self.last_character * (count or 1))

    def scroll_up(self, count: int = 1, *_: int, **__: object) -> None:
        self._scroll(count, up=True)

    def scroll_down(self, count: int = 1, *_: int, **__: object) -> None:
        self._scroll(count, up=False)

    def _scroll(self, count: int, up: bool) -> None:
        top, bottom = self.margins or (0, self.lines - 1)
        row, self.cursor.y = self.cursor.y, bottom if up else top
        for _ in range(count or 1):
            (self.index if up else self.reverse_index)()
        self.cursor.y = row

    # vim sends private forms of these two, which pyte's own methods reject.
    def select_graphic_rendition(self, *attributes: int, private: bool = False) -> None:
        if not private:
            super().select_graphic_rendition(*attributes)

    def report_device_status(self, *_: int, **__: object) -> None:
        pass


class _Stream(pyte.ByteStream):  # type: ignore[misc]
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Screen:
    def __init__(self) -> None:
        self._cells = _Cells(COLUMNS, ROWS)
        self._stream = _Stream(self._cells)

    def feed(self, data: bytes) -> None:
        self._stream.feed(data)

    def feed_counting_draws(self, data: bytes, row: int) -> int:
        """Returns how many times the cursor wrote on the row and then left it."""
        draws = 0
        written = False
        for index in range(len(data)):
            self._cells.drawn_row = None
            self.feed(data[index:index + 1])
            written = written or self._cells.drawn_row == row
            if written and self._cells.cursor.y != row:
                draws += 1
                written = False
        return draws

    def line(self, row: int) -> str:
        cells = self._cells.buffer[row]
        return "".join(cells[column].data for column in range(COLUMNS))

    def text(self) -> str:
        return "\n".join(self.line(row) for row in range(ROWS))

    def glyph_at_cursor(self) -> str:
        return str(self._cells.buffer[self._cells.cursor.y][self._cells.cursor.x].data)

    def colours(self, row: int) -> set[str]:
        return {cell.fg for cell in self._cells.buffer[row].values() if cell.data != " "}
