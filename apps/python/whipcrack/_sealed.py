"""What goes into a pickle: JSON under a line with its version and checksum. See docs/python.md."""

import hashlib
import json
from typing import Any

from whipcrack._native import BadInputError

VERSION = 1
FIRST_WORD = b"whipcrack-pickle"


def seal(kind: str, fields: dict[str, Any]) -> bytes:
    body = json.dumps({"kind": kind, **fields}).encode()
    return b"%s %d %s\n%s" % (FIRST_WORD, VERSION, hashlib.sha256(body).hexdigest().encode(), body)


def unseal(kind: str, sealed: object) -> dict[str, Any]:
    head, _, body = sealed.partition(b"\n") if isinstance(sealed, bytes) else (b"", b"", b"")
    words = head.split(b" ")
    if len(words) != 3 or words[0] != FIRST_WORD:
        raise BadInputError(f"the pickle is damaged: its {kind} must start with '{FIRST_WORD.decode()}'")
    if words[1] != b"%d" % VERSION:
        found = words[1].decode(errors="replace")
        raise BadInputError(f"the pickle's format is version {found!r}, and this Whipcrack reads version {VERSION}")
    if words[2] != hashlib.sha256(body).hexdigest().encode():
        raise BadInputError("the pickle is damaged: its checksum does not match what it holds")
    fields: dict[str, Any] = json.loads(body)
    if fields["kind"] != kind:
        raise BadInputError(f"the pickle holds {fields['kind']!r} where {kind!r} belongs")
    return fields
