"""Text from a small language model. A request's tokens do not depend on the sampler's batch.

Usage: generate_text.py [MODEL]. It needs PyTorch and Transformers, and downloads the model.

The model runs on one request at a time, because a batched model's logits can themselves change in
their last bits with the batch.
"""

import sys
from typing import NamedTuple

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import gridrand

LENGTH = 16
NAME = sys.argv[1] if len(sys.argv) > 1 else "distilbert/distilgpt2"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
tokenizer = AutoTokenizer.from_pretrained(NAME)
model = AutoModelForCausalLM.from_pretrained(NAME).to(DEVICE)


class Request(NamedTuple):
    prompt: str
    seed: int
    temperature: float = 1.0
    top_k: int = 0
    top_p: float = 1.0
    min_p: float = 0.0


class Reply:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.tokens: list[int] = []
        self.log_prob = 0.0

    @torch.inference_mode()
    def next_logits(self) -> torch.Tensor:
        text = tokenizer.encode(self.request.prompt) + self.tokens
        return model(torch.tensor([text], device=DEVICE)).logits[0, -1]


def serve(requests: list[Request], gap: int) -> dict[Request, tuple[list[int], float]]:
    """A request joins the batch every `gap` turns, and leaves when its reply is whole."""
    replies = [Reply(each) for each in requests]
    for turn in range(gap * (len(requests) - 1) + LENGTH):
        batch = [each for i, each in enumerate(replies) if 0 <= turn - gap * i < LENGTH]
        _, seeds, heat, top_k, top_p, min_p = zip(*(each.request for each in batch), strict=True)
        tokens, log_probs = gridrand.sample_logits(
            torch.stack([each.next_logits() for each in batch]),
            seeds,
            steps=[len(each.tokens) for each in batch],
            temperature=heat,
            top_k=top_k,
            top_p=top_p,
            min_p=min_p,
            return_log_prob=True,
        )
        for reply, token, log_prob in zip(batch, tokens.tolist(), log_probs.tolist(), strict=True):
            reply.tokens.append(token)
            reply.log_prob += log_prob
    return {each.request: (each.tokens, each.log_prob) for each in replies}


requests = [
    Request("The old lighthouse keeper", seed=1, temperature=0.8, top_k=50, top_p=0.9),
    Request("The old lighthouse keeper", seed=2, temperature=0.8, top_k=50, top_p=0.9),
    Request("To bake good bread, you", seed=3, top_p=0.8),
    Request("Scientists have found that", seed=4, temperature=1.2, min_p=0.1),
]
together = serve(requests, gap=0)
for request, (tokens, log_prob) in together.items():
    print(f"{log_prob:6.1f}  {request.prompt + tokenizer.decode(tokens)!r}")
print("the same one at a time:", serve(requests, gap=LENGTH) == together)
print("the same in reverse, arriving in turn:", serve(requests[::-1], gap=5) == together)
