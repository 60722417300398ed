"""A message as JSON text with its bytes beside it. page/src/runtime/wire.ts is the other side."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np

BYTES = "$bytes"

Packet = Sequence[Any]  # The text, and then the bytes that it refers to by their place.


def to_packet(message: object) -> Packet:
    packet: list[str | bytes] = [""]

    def set_aside(value: object) -> object:
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, bytes):
            raise TypeError(f"a {type(value).__name__} cannot be sent to the page")
        packet.append(value)
        return {BYTES: len(packet) - 1}

    packet[0] = json.dumps(message, default=set_aside, separators=(",", ":"))
    return packet


def from_packet(packet: Packet) -> Any:
    def put_back(fields: dict[str, Any]) -> object:
        return bytes(packet[fields[BYTES]]) if isinstance(fields.get(BYTES), int) else fields

    return json.loads(packet[0], object_hook=put_back)
