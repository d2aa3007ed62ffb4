"""How Socket.IO's packets are read and written, given to it as `json` and `serializer`."""

import json

import msgspec
from socketio import packet


class Wire:
    """The JSON module for Socket.IO. msgspec writes several times as fast, and knows structs."""

    @staticmethod
    def loads(text: str | bytes) -> object:
        try:
            return json.loads(text)
        except RecursionError:
            raise ValueError("nested too deeply") from None  # the error that callers expect

    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()


class Packet(packet.Packet):  # type: ignore[misc]
    """Socket.IO calls whatever handler a client names, even those for its own `connect`."""

    def decode(self, encoded_packet: str) -> int:
        attachments: int = super().decode(encoded_packet)
        if self.packet_type in (packet.EVENT, packet.BINARY_EVENT):
            if not (isinstance(self.data, list) and self.data):
                raise ValueError("an event needs a name")
            name = self.data[0]
            if not isinstance(name, str) or name in ("connect", "disconnect", "*"):
                self.data[0] = f"({name})"  # which no request is called
        return attachments
