"""Measures work in a way that is repeatable, as time is not."""

from cProfile import Profile


def calls_made(work):
    with Profile() as profile:
        work()
    return sum(entry.callcount for entry in profile.getstats())
