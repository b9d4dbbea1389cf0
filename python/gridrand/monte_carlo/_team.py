"""An mpi4py communicator as the driver's team."""

import contextlib
from types import TracebackType
from typing import Any, Self

from .. import _native


class Team:
    """Collective. It talks on a copy, so the program's own messages cannot meet it.

    If a rank leaves its `with` block by an exception before the driver has used it, the others hear
    of that, and do not wait.
    """

    def __init__(self, communicator: Any) -> None:  # noqa: ANN401
        if not hasattr(communicator, "Dup"):
            raise TypeError("team must be an mpi4py communicator, such as MPI.COMM_WORLD")
        self._ranks = communicator.Dup()
        self.rank, self.size = self._ranks.rank, self._ranks.size
        self._has_talked = False

    def send(self, to: int, message: bytes) -> None:
        self._has_talked = True
        self._ranks.Send(message, to)

    def poll(self) -> tuple[int, bytes] | None:
        from mpi4py import MPI

        self._has_talked = True
        status = MPI.Status()
        if not self._ranks.Iprobe(status=status):
            return None
        message = bytearray(status.Get_count())
        self._ranks.Recv(message, status.source)
        return status.source, bytes(message)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error is not None and self.size > 1 and not self._has_talked:
            with contextlib.suppress(RuntimeError):  # this rank's own error tells more
                _native.fail_together(self, f"{type(error).__name__}: {error}")
        self._ranks.Free()
