"""Rate limits. They count by guest and by link: cloud visitors share one address."""

from dataclasses import dataclass
from time import monotonic

from ..game import RefusedError


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then one every so often."""

    burst: int
    seconds_each: float


@dataclass(frozen=True, slots=True)
class Limit:
    """What one guest may do, and all the guests of a link together."""

    guest: Rate
    link: Rate


ANY_COMMAND = Limit(Rate(60, 0.2), Rate(3000, 0.005))
# These reach a robot, a voice or speech-to-text, which may charge by use.
PAID_COMMAND = Limit(Rate(40, 15), Rate(120, 12))
# These write to disk or make the house's speakers talk.
MOVE = Limit(Rate(60, 1), Rate(300, 0.25))


class _Bucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0.0

    def take(self) -> None:
        now, rate = monotonic(), self._rate
        full_at = max(self._full_at, now) + rate.seconds_each
        if (wait := full_at - now - rate.burst * rate.seconds_each) > 0:
            raise RefusedError("too_fast", seconds=int(wait) + 1)
        self._full_at = full_at


class Allowance:
    """What is left of each limit, for one guest or one link."""

    def __init__(self, link: Allowance | None = None) -> None:
        self._link = link
        self._buckets: dict[Rate, _Bucket] = {}

    def spend(self, limit: Limit) -> None:
        """Count one use, or refuse it."""
        rate = limit.guest if self._link else limit.link
        if rate not in self._buckets:
            self._buckets[rate] = _Bucket(rate)
        self._buckets[rate].take()
        if self._link:
            self._link.spend(limit)
