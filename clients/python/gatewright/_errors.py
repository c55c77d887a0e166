class GatewrightError(Exception):
    """Nothing was decided. `status` is the server's, if it answered: 400 for bad input, 503 to ask again."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status
