"""Stops the benchmark when the work that it measured was not really done."""


class CheckFailed(Exception):
    pass


def require(condition: bool, complaint: str) -> None:
    if not condition:
        raise CheckFailed(complaint)
