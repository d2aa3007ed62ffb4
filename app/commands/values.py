"""Arguments as people type them."""

import click

from ..typed import whole_number


class WholeNumber(click.ParamType[int]):
    name = "number"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> int:
        number = whole_number(str(value))
        if number is None or not self.least <= number <= self.most:
            allowed = f"a whole number from {self.least} to {self.most}"
            self.fail(f"{str(value)[:40]!r} is not {allowed}.", param, ctx)
        return number
