"""The one error that users are meant to see."""


class Refusal(Exception):
    """A request that cannot be met. `code` names a sentence under [error] in the translations."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = values
