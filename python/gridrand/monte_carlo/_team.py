"""An mpi4py communicator as the driver's team."""

from typing import Any


class Team:
    """Collective. It talks on a copy, so the program's own messages cannot meet it."""

    def __init__(self, communicator: Any) -> None:  # noqa: ANN401
        if not hasattr(communicator, "Dup"):
            raise TypeError("team must be an mpi4py communicator, such as MPI.COMM_WORLD")
        self._ranks = communicator.Dup()
        self.rank, self.size = self._ranks.rank, self._ranks.size

    def send(self, to: int, message: bytes) -> None:
        self._ranks.Send(message, to)

    def poll(self) -> tuple[int, bytes] | None:
        from mpi4py import MPI

        status = MPI.Status()
        if not self._ranks.Iprobe(status=status):
            return None
        message = bytearray(status.Get_count())
        self._ranks.Recv(message, status.source)
        return status.source, bytes(message)

    def close(self) -> None:
        self._ranks.Free()
