"""Makes trials take turns on a server that only one of them can use at a time."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field

import anyio

from toolproof.errors import Breakdown
from toolproof.suite.server import Server


def takes_turns(server: Server) -> bool:
    """Whether trials share this server's system, so that they must run one at a time."""
    return server.mode in ("reset", "shared")


@dataclass(eq=False)
class Turn:
    """One environment's use of its servers."""

    shared: set[str] = field(default_factory=set)
    """The servers that another environment has used at the same time."""
    over: anyio.Event = field(default_factory=anyio.Event)


class Turns:
    """Knows which environments use each server, and learns which servers allow only one process."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self.single: set[str] = set()
        """The servers that have failed to start beside another process of theirs."""
        self._say, self._announced = say, set[str]()
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)
        self._users: dict[str, set[Turn]] = defaultdict(set)

    @asynccontextmanager
    async def take(self, servers: Mapping[str, Server]) -> AsyncIterator[Turn]:
        """Waits until an environment may use these servers. Taking them in one order rules out a deadlock."""
        turn = Turn()
        async with AsyncExitStack() as stack:
            stack.callback(turn.over.set)
            for name in sorted(servers):
                users = self._users[name]
                if takes_turns(servers[name]) or name in self.single:
                    await stack.enter_async_context(self._locks[name])
                    while users:
                        await next(iter(users)).over.wait()
                for user in (*users, turn) if users else ():
                    user.shared.add(name)
                users.add(turn)
                stack.callback(users.remove, turn)
            yield turn

    @contextmanager
    def trying_alone(self, server: str) -> Iterator[None]:
        """Makes trials take turns on a server that failed to start. If it fails alone too, they don't after all."""
        self.single.add(server)
        try:
            yield
        except Breakdown:
            self.single.discard(server)
            raise
        if server not in self._announced:
            self._announced.add(server)
            self._say(f"The server '{server}' did not start beside another process of its own, so trials take turns")
