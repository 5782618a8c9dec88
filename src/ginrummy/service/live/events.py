"""Passing each event to any number of listeners. The store's events are in store/events.py."""

from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterable
from typing import Any, TypeAlias, TypeVar

from ginrummy.service.failures import Job
from ginrummy.service.tasks import Tasks
from ginrummy.store.events import Event

E = TypeVar("E", bound=Event)
Listener: TypeAlias = Callable[[E], Coroutine[Any, Any, object] | None]


class Events:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._listeners: defaultdict[type[Event], list[tuple[Listener[Any], Job]]] = defaultdict(
            list
        )

    def subscribe(self, kind: type[E], listener: Listener[E]) -> None:
        """A plain function is called at once, and must be quick. An async one runs as a task, by
        which time `rooms.get` gives the table as the event left it, or later.
        """
        listeners = self._listeners[kind]
        job = Job(f"Listening for {kind.__name__}", f"listener {len(listeners) + 1}")
        listeners.append((listener, job))

    def publish(self, events: Iterable[Event]) -> None:
        """A listener that raises is logged, and harms neither the others nor the commit."""
        failures = self._tasks.failures
        for event in events:
            for listener, job in self._listeners[type(event)]:
                try:
                    if work := listener(event):
                        self._tasks.start(work, job)
                    else:
                        failures.clear(job)
                except Exception as error:
                    failures.note(job, error)
