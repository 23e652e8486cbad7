"""Makes a failing input smaller.

libFuzzer's own -minimize_crash accepts any other crash on the way, and handles no leak.
"""

from typing import AsyncIterator, Awaitable, Callable, Iterator


def _simpler_at(data: bytes, start: int, size: int) -> Iterator[bytes]:
    yield data[:start] + data[start + size:]
    if size == 1 and data[start] != 0:
        yield data[:start] + b"\0" + data[start + 1:]


async def smaller_inputs(
    data: bytes, fails: Callable[[bytes], Awaitable[bool]]
) -> AsyncIterator[bytes]:
    """Ever simpler failing inputs: cuts ever shorter pieces, and at last zeroes single bytes."""
    size = len(data)
    while size > 0:
        # From the back, so that a cut moves nothing that is still to be tried.
        for start in reversed(range(0, len(data), size)):
            for candidate in _simpler_at(data, start, size):
                if await fails(candidate):
                    data = candidate
                    yield data
                    break
        size //= 2
