"""The models that the encoder learns from."""

from collections.abc import Sequence
from itertools import batched
import os
from pathlib import Path
import sqlite3

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_CACHE = Path(os.environ.get("HEY_ROBOT_CACHE", Path.home() / ".cache/hey-robot"))
_BATCH = 128


def embed(model: str, texts: Sequence[str]) -> torch.Tensor:
    """Return a teacher's unit vector for each text. They are slow, so they are kept."""
    cache = sqlite3.connect(_CACHE / f"{Path(model).name}.sqlite", timeout=60)
    cache.execute("CREATE TABLE IF NOT EXISTS vectors (text PRIMARY KEY, vector)")
    known = dict(cache.execute("SELECT * FROM vectors"))
    if missing := sorted(set(texts) - known.keys()):
        tokenizer = AutoTokenizer.from_pretrained(model)
        network = AutoModel.from_pretrained(model)
        lengths = map(len, tokenizer(missing)["input_ids"])
        by_length = [text for _, text in sorted(zip(lengths, missing, strict=True))]
        for batch in batched(by_length, _BATCH, strict=False):
            tokens = tokenizer(list(batch), padding=True, return_tensors="pt")
            with torch.inference_mode():
                states = network(**tokens).last_hidden_state
            sums = (states * tokens["attention_mask"][..., None]).sum(1)
            vectors = torch.nn.functional.normalize(sums).half().numpy()
            rows = dict(zip(batch, map(np.ndarray.tobytes, vectors), strict=True))
            known |= rows
            with cache:
                cache.executemany("REPLACE INTO vectors VALUES (?, ?)", rows.items())
    cache.close()
    halves = np.frombuffer(b"".join(known[text] for text in texts), np.float16)
    return torch.from_numpy(halves.astype(np.float32)).reshape(len(texts), -1)
