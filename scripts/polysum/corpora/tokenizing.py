"""`text.tokens.words` for a block of lines at once.

Arrow's case folding and character classes differ from Python's, so Arrow only cuts lines at
ASCII separators. The one tokenizer then sees each distinct piece once.
"""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from polysum.text.tokens import words

# A combining stroke turns <, = and > into other signs, so these are left to the tokenizer.
_SEPARATORS = bytes(b for b in range(128) if not chr(b).isalnum() and b not in b"\n<=>")
_SIMPLIFY = (
    bytes(range(256)).lower().translate(bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS)))
)


def tokenize_block(block: bytes, language: str) -> pa.ListArray:
    """The tokens of each LF-ended line of valid UTF-8."""
    ends = np.flatnonzero(np.frombuffer(block, np.uint8) == ord("\n")) + 1
    offsets = pa.py_buffer(np.append(0, ends).astype(np.int32))
    lines = pa.StringArray.from_buffers(
        len(ends), offsets, pa.py_buffer(block.translate(_SIMPLIFY))
    )
    pieces = pc.ascii_split_whitespace(lines)
    encoded = pieces.values.dictionary_encode()
    distinct = [
        [piece] if piece.isascii() and piece.isalnum() else words(piece, language)
        for piece in encoded.dictionary.to_pylist()
    ]
    tokens = pa.array(distinct, pa.list_(pa.string())).take(encoded.indices)
    return pa.ListArray.from_arrays(tokens.offsets.take(pieces.offsets), tokens.values)
