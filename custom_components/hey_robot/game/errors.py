"""How the game says no."""


class RefusedError(Exception):
    """A request that cannot be granted. Nothing has changed.

    `key` names the message in the translations, and `details` fill its blanks.
    """

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = {name: str(value) for name, value in details.items()}
