"""A chat or sequence-to-sequence model of transformers, on a GPU where there is one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from polysum.core.errors import PolysumError
from polysum.models.generator.interface import (
    GeneratorError,
    GeneratorSettings,
    Reply,
    ReplyError,
    Request,
    Style,
)
from polysum.models.hub import Pretrained, silence_transformers

KIND = "generator"


class LocalModel:
    """The weights are loaded only for a request that is not cached."""

    def __init__(self, settings: GeneratorSettings) -> None:
        self._settings, self._pretrained = settings, Pretrained(settings.generator, KIND)
        self._pretrained.check_installed()
        self.identity = self._pretrained.identity
        self._config, self._tokenizer = _description(self._pretrained, self.identity)
        self._is_chat = not self._config.is_encoder_decoder
        if self._is_chat and not self._tokenizer.chat_template:
            raise PolysumError(
                f"{settings.generator}: is neither a chat model nor a sequence-to-sequence model."
            )
        is_t5 = "t5" in self._config.model_type
        self.style: Style = "chat" if self._is_chat else "t5" if is_t5 else "plain"
        positions = getattr(self._config.get_text_config(), "max_position_embeddings", None)
        self._context = int(positions or self._tokenizer.model_max_length)

    def fits(self, request: Request) -> bool:
        # A chat model's reply shares the context with its prompt.
        return len(self._tokens(request)) + request.max_tokens * self._is_chat <= self._context

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply | GeneratorError]:
        name = self._settings.generator
        too_long = ReplyError(f"{name}: the text is over its context of {self._context:,} tokens.")
        # A sample would depend on the other requests of its batch.
        size = 1 if self._settings.temperature else self._settings.at_once
        for (fits, _), group in groupby(requests, lambda own: (self.fits(own), own.max_tokens)):
            alike = list(group)
            for batch in (alike[start : start + size] for start in range(0, len(alike), size)):
                yield from self._generate(batch) if fits else [too_long] * len(batch)

    def _tokens(self, request: Request) -> list[int]:
        if not self._is_chat:
            return self._tokenizer(request.prompt, verbose=False)["input_ids"]
        messages = [{"role": "user", "content": request.prompt}]
        options = {"add_generation_prompt": True, "return_dict": True, "enable_thinking": False}
        return self._tokenizer.apply_chat_template(messages, **options)["input_ids"]

    def _generate(self, batch: Sequence[Request]) -> Sequence[Reply | GeneratorError]:
        from transformers import set_seed

        own, tokenizer = self._settings, self._tokenizer
        network = _network(self._pretrained, self.identity)
        given = tokenizer.pad(
            {"input_ids": [*map(self._tokens, batch)]},
            padding_side="left" if self._is_chat else "right",
            return_tensors="pt",
        ).to(network.device)
        most = min(batch[0].max_tokens, self._context - 1)
        options = {"max_new_tokens": most, "pad_token_id": tokenizer.pad_token_id}
        options |= {"do_sample": own.temperature > 0}
        if own.temperature:
            options["temperature"] = own.temperature
            set_seed(batch[0].seed)
        try:
            rows = network.generate(**given, **(options | own.decoding))
        except (RuntimeError, TypeError, ValueError) as error:
            cause = str(error).strip().partition("\n")[0]
            return [GeneratorError(f"{own.generator}: cannot write: {cause}")] * len(batch)
        rows = rows[:, given["input_ids"].shape[1] if self._is_chat else 1 :]
        texts = tokenizer.batch_decode(rows, skip_special_tokens=True)
        # A row that has ended is padded up to the longest.
        goes_on = (rows[:, -1] != tokenizer.pad_token_id).tolist()
        is_full = rows.shape[1] >= most
        return [Reply(text, is_full and cut) for text, cut in zip(texts, goes_on, strict=True)]


@lru_cache(maxsize=1)
def _description(pretrained: Pretrained, identity: str) -> tuple[Any, Any]:
    return pretrained.load(_open_description)


@lru_cache(maxsize=1)
def _network(pretrained: Pretrained, identity: str) -> Any:
    """The last model stays loaded for the next call, unless its `identity` has changed."""
    return pretrained.load(_open_network)


def _open_description(folder: str) -> tuple[Any, Any]:
    from transformers import AutoConfig, AutoTokenizer

    silence_transformers()
    config = AutoConfig.from_pretrained(folder, local_files_only=True)
    tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True)
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return config, tokenizer


def _open_network(folder: str) -> Any:
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM

    config = AutoConfig.from_pretrained(folder, local_files_only=True)
    kind = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    gpu = torch.accelerator.current_accelerator(check_available=True)
    # Half precision is slow on most processors, and differs between them.
    network: Any = kind.from_pretrained(
        folder, dtype="auto" if gpu else "float32", local_files_only=True
    )
    return network.to(gpu or "cpu")
