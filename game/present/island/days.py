"""The device's calendar, which the daily puzzle goes by."""

from datetime import date, datetime, time, timedelta


def now() -> datetime:
    return datetime.now()


def today() -> date:
    return now().date()


def until_tomorrow() -> float:
    """The ms until just after midnight, since a timer may fire early."""
    midnight = datetime.combine(today() + timedelta(1), time())
    return (midnight.timestamp() - now().timestamp()) * 1000 + 100
