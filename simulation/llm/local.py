"""Run an open model inside this process with transformers, by hub name or folder."""

import logging
import threading
import time
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from simulation.llm import providers, replies
from simulation.llm.types import CallError, Cause, Endpoint, Message, Reply
from simulation.text import storable

# transformers would otherwise stop after 20, and a model that thinks needs thousands.
MAX_TOKENS = 8192

logger = logging.getLogger(__name__)
_one_at_a_time = threading.Lock()  # One generation already uses every core.


def ask(endpoint: Endpoint, messages: Sequence[Message]) -> Reply:
    with _one_at_a_time:
        tokenizer, model = _load(endpoint.model)
        try:
            reply, finish = _generate(tokenizer, model, endpoint, messages)
        except CallError:
            raise
        except Exception as error:  # transformers, torch and the chat template each raise their own kinds.
            blamed = any(name in str(error) for name in endpoint.parameters)
            cause = Cause.BAD_PARAMETER if blamed else Cause.BAD_REQUEST
            raise CallError(cause, f"{endpoint.model} could not answer. ({_first_line(error)})") from None
    return replies.accept(reply, finish, messages)


@lru_cache(maxsize=2)  # An assistant and its judge.
def _load(name: str) -> tuple[Any, Any]:
    try:
        import torch
        import transformers
    except ImportError:
        advice = (
            "Local models need torch and transformers. Run `make local` in a checkout, or install Fuse "
            "again with its [local] extra. Then restart Fuse."
        )
        raise CallError(Cause.NOT_INSTALLED, advice) from None
    logger.warning("Loading %s. %s", name, providers.PROVIDERS["local"].note)
    transformers.logging.disable_progress_bar()
    source = str(Path(name).expanduser()) if name.startswith("~/") else name
    device = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, trust_remote_code=False)
        # Most CPUs emulate 16-bit floats, several times slower.
        dtype = torch.float32 if device == "cpu" else "auto"
        model = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=dtype, trust_remote_code=False
        )
        model = model.to(device)
    except Exception as error:
        advice = f"Could not load {name!r}. Give a model's hub name or its folder. ({_first_line(error)})"
        raise CallError(Cause.UNKNOWN_MODEL, advice) from None
    if not tokenizer.chat_template:
        raise CallError(
            Cause.UNKNOWN_MODEL, f"{name!r} has no chat template. Choose an instruction-tuned model."
        )
    return tokenizer, model


def _generate(
    tokenizer: Any, model: Any, endpoint: Endpoint, messages: Sequence[Message]
) -> tuple[Reply, str]:
    prompt = tokenizer.apply_chat_template(
        list(messages), add_generation_prompt=True, return_tensors="pt", return_dict=True
    ).to(model.device)
    length = prompt["input_ids"].shape[1]
    room = getattr(model.config, "max_position_embeddings", length + MAX_TOKENS) - length
    if room <= 0:
        raise CallError(Cause.BAD_REQUEST, f"A prompt of {length} tokens is too long for {endpoint.model}.")
    started = time.monotonic()
    tokens = model.generate(**prompt, **_options(endpoint, room))[0, length:].tolist()
    reply = Reply(tokenizer.decode(tokens, skip_special_tokens=True), "", length, len(tokens), endpoint.model)
    ends = model.generation_config.eos_token_id
    if tokens[-1] in (ends if isinstance(ends, list) else [ends]):
        return reply, "stop"
    if time.monotonic() - started >= endpoint.timeout:
        raise CallError(Cause.TIMEOUT, f"{endpoint.model} did not finish within {endpoint.timeout:g} s.")
    return reply, "length"


def _options(endpoint: Endpoint, room: int) -> dict[str, Any]:
    import torch

    options = dict(endpoint.parameters)
    if "seed" in options:
        torch.manual_seed(options.pop("seed"))
    # Sample unless told not to, as the APIs do: greedy decoding would make every realization the same.
    sample = options.get("temperature") != 0
    if not sample:
        del options["temperature"]
    limit = options.pop("max_tokens", min(MAX_TOKENS, room))
    return {**options, "do_sample": sample, "max_new_tokens": limit, "max_time": endpoint.timeout}


def _first_line(error: Exception) -> str:
    return storable(str(error).strip().partition("\n")[0][:300])
