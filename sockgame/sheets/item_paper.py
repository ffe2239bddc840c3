"""Paper that shows items, and the packing list that several printouts share."""

import math
from collections.abc import Collection, Sequence
from pathlib import Path

from sockgame.art.box import Box
from sockgame.art.items import OPENMOJI, drawing_for, item_svg
from sockgame.rules.wheel import Item
from sockgame.sheets.paper import DARK_GREY, PALE_GREY, Paper, Printout
from sockgame.sheets.paper_sizes import PaperSize
from sockgame.sheets.pictures import printed_drawing, smaller_photo
from sockgame.store.item_sets import ItemSet, picture_path
from sockgame.text import joined, tr, trn
from sockgame.words.emoji import initial_of
from sockgame.words.item_names import in_both
from sockgame.words.languages import said

_LEAST_ROW_MM = 7.0


class ItemPaper(Paper):
    """Pages of items, filled from the top down by `take`. Users' pictures are in `folder`."""

    def __init__(self, title: str, size: PaperSize, folder: Path | None, footer: str = "") -> None:
        super().__init__(title, size)
        self.footer = footer
        self.free = Box(0, 0, 0, 0)
        self._folder = folder
        self._photos: dict[tuple[Path, int], bytes | None] = {}

    def start(self, title: str, aside: str = "") -> None:
        """A new page, under a heading."""
        self.free = self.new_page(footer=self.footer)
        head = self.take(16)
        left, right = head.cut_left(head.width * 0.62)
        self.text(left, title, 30, style="title")
        self.text(right.inset(0, 4), aside, 14, align="right")
        self.rule(head, line_mm=0.8, grey=0)
        self.take(3)

    def take(self, height_mm: float, *, keep_with_mm: float = 0) -> Box:
        if height_mm + keep_with_mm > self.free.height + 0.01:
            self.free = self.new_page(footer=self.footer)
        strip, self.free = self.free.cut_top(height_mm)
        return strip

    def heading(self, text: str, *, keep_with_mm: float = 20) -> None:
        strip = self.take(12, keep_with_mm=keep_with_mm)
        self.text(strip.cut_top(3)[1], text, 17, style="title")

    def drawing(self, svg: str, box: Box) -> None:
        self._place(printed_drawing(svg, _side_px(box)), box)

    def picture(self, item: Item, box: Box) -> None:
        if path := picture_path(self._folder, item.picture):
            key = path, _side_px(box)
            if key not in self._photos:
                self._photos[key] = smaller_photo(*key)
            if photo := self._photos[key]:
                self._place(photo, box)
                return
        if drawing := drawing_for(item.name, item.picture):
            self.drawing(item_svg(item.name, drawing, on_paper=True), box)
            self.page_shows_openmoji |= drawing.startswith(OPENMOJI)
            return
        # Not the TV's patch, which in grey is a block of toner that says nothing.
        side_mm = min(box.width, box.height) * 0.8
        self.frame(box.square(side_mm), line_mm=0, fill=PALE_GREY, radius_mm=side_mm / 4)
        initial = initial_of(said(item.name))
        self.text(box, initial, side_mm * 1.7, style="title", align="centre", grey=DARK_GREY)

    def tick_box(self, box: Box) -> None:
        self.frame(box, line_mm=max(0.3, box.width / 20), radius_mm=box.width / 7)

    def packing_list(self, items: Sequence[Item], socks: int, needed: Collection[str] = ()) -> None:
        """A box to tick for each item in each sock, in rows as tall as the page allows."""
        columns, row_mm = 2, min(15.0, (self.free.height - 5) / -(-len(items) // 2))
        if row_mm < _LEAST_ROW_MM:
            columns, row_mm = 3, _LEAST_ROW_MM
        if socks > 4:  # Their boxes need the width.
            columns, row_mm = 2, _LEAST_ROW_MM
        left = list(items)
        while left:
            head = self.take(5, keep_with_mm=row_mm)
            lines = min(-(-len(left) // columns), int(self.free.height / row_mm + 0.001))
            block = self.take(lines * row_mm)
            width = (block.width + 5) / columns
            for column in range(columns):
                here, left = left[:lines], left[lines:]
                cell = Box(block.x + column * width, head.y, width - 5, head.height)
                for number, box in enumerate(self._sock_boxes(cell, socks, row_mm), 1):
                    self.text(box, str(number) if here else "", 8, align="centre", grey=DARK_GREY)
                for line, item in enumerate(here):
                    row = cell._replace(y=block.y + line * row_mm, height=row_mm)
                    self._packing_row(row, item, socks, item.name in needed)

    def _packing_row(self, row: Box, item: Item, socks: int, needed: bool) -> None:
        boxes = self._sock_boxes(row, socks, row.height)
        picture, rest = row.cut_left(row.height)
        self.picture(item, picture.inset(0.6, 0.6))
        name = rest._replace(width=boxes[0].x - rest.x).inset(1, 0.3)
        size_pt = min(14, row.height * 1.4)
        label = joined(" ", (*"•" * needed, in_both(item.name)))
        self.text(name, label, size_pt, style="bold" if needed else "plain")
        for box in boxes:
            self.tick_box(box.square(box.width - 1.2))
        self.rule(row, line_mm=0.1)

    def _sock_boxes(self, row: Box, socks: int, row_mm: float) -> list[Box]:
        pitch = min(7.5, row_mm * 0.66)
        return [
            Box(row.right - (socks - n) * pitch, row.y, pitch, row.height) for n in range(socks)
        ]

    def _place(self, png: bytes, box: Box) -> None:
        self.pdf.image(png, box.x, box.y, box.width, box.height, keep_aspect_ratio=True)


def _side_px(box: Box) -> int:
    """At least 250 dots an inch, in few enough steps that pages share their pictures."""
    return 150 * math.ceil(min(box.width, box.height) / 15)


def checklist_pdf(item_set: ItemSet, socks: int, size: PaperSize, folder: Path | None) -> Printout:
    about = joined(
        " · ", (item_set.name, trn("{count} item", "{count} items", len(item_set.items)))
    )
    paper = ItemPaper(
        tr("Packing checklist"), size, folder, joined(" · ", ("The Sock Game", about))
    )
    paper.start(tr("Packing checklist"), about)
    advice = tr(
        "Put one of everything in each of the {socks} socks, and tick it under the "
        "sock’s number. Count them out again after the last game. Keep small things "
        "away from young children.",
        socks=socks,
    )
    paper.text(paper.take(12), advice, 11)
    paper.packing_list(item_set.items, socks)
    return paper.printout()
