"""The champion's network in PyTorch, and its weights as the Lua file that the game reads."""

import os
import re
import tempfile
from pathlib import Path

import torch
from torch import Tensor, nn

FIRST, SECOND, OUTCOMES, STAGES = 128, 32, 9, 16
AIMS, CONDITIONS = OUTCOMES - 1, 7
# The engine keeps a unit within this.
MOST_UNIT = 32


def uniform(size: float, *shape: int) -> nn.Parameter:
    return nn.Parameter(torch.empty(*shape).uniform_(-size, size))


class Network(nn.Module):
    """As ai/lib/champion/network.lua builds it. A stage is a number of stones to come."""

    def __init__(self, features: list[str]) -> None:
        super().__init__()
        self.names = features
        self.features = uniform(0.2, len(features), FIRST)
        self.listed = uniform(0.2, 2 * AIMS + CONDITIONS, FIRST)
        self.middle = uniform(0.15, FIRST, SECOND)
        self.first = uniform(0.01, STAGES, FIRST)
        self.second = uniform(0.01, STAGES, SECOND)
        self.outputs = uniform(0.05, STAGES, SECOND, OUTCOMES)
        self.bias = uniform(0.01, STAGES, OUTCOMES)

    def forward(self, to_come: Tensor, inputs: Tensor, features: Tensor) -> Tensor:
        """The logarithms of the chances of each outcome."""
        stage = nn.functional.one_hot(to_come - 1, STAGES).float()
        odd, aims = (to_come % 2)[:, None], inputs[:, :AIMS]
        given = torch.cat([features, aims * (1 - odd), aims * odd, inputs[:, AIMS:], stage], dim=1)
        units = (given @ torch.cat([self.features, self.listed, self.first])).clamp(0, MOST_UNIT)
        units = (units @ self.middle + stage @ self.second).clamp(0, MOST_UNIT)
        every = units @ self.outputs.transpose(0, 1).reshape(SECOND, -1)
        own = every.view(-1, STAGES, OUTCOMES)[torch.arange(len(to_come)), to_come - 1]
        return (own + stage @ self.bias).log_softmax(dim=1)

    def in_file_order(self) -> list[Tensor]:
        stages = zip(self.first, self.second, self.outputs, self.bias, strict=True)
        return [
            self.features,
            self.listed,
            self.middle,
            *(part for stage in stages for part in stage),
        ]


def as_lua(numbers: Tensor) -> str:
    if numbers.dim() == 1:
        return "{" + ",".join(f"{number:.3f}" for number in numbers.tolist()) + "}"
    return "{\n" + ",\n".join(as_lua(row) for row in numbers) + "}"


def save(network: Network, rounds: int, path: Path) -> None:
    features = zip(network.names, network.features, strict=True)
    stages = zip(network.first, network.second, network.outputs, network.bias, strict=True)
    stage = "{{ first = {}, second = {}, outputs = {}, bias = {} }},"
    lines = [
        f"-- Written by ai/training/train.py, after {rounds} rounds.",
        "return {\nfeatures = {",
        *(f"{name} = {as_lua(row)}," for name, row in features),
        f"}},\nlisted = {as_lua(network.listed)},\nmiddle = {as_lua(network.middle)},\nstages = {{",
        *(stage.format(*map(as_lua, parts)) for parts in stages),
        "},\n}\n",
    ]
    with tempfile.NamedTemporaryFile("w", dir=path.parent, prefix=".", delete=False) as draft:
        draft.write("\n".join(lines))
        draft.flush()
        os.fchmod(draft.fileno(), path.stat().st_mode if path.exists() else 0o644)
        os.fsync(draft.fileno())
    os.replace(draft.name, path)


def load(path: Path) -> tuple[Network, int]:
    """The network, and the rounds that it has had."""
    heading, _, text = path.read_text().lstrip().partition("\n")
    rounds = re.search(r"after (\d+) rounds", heading)
    network = Network(re.findall(r"^((?:our|their)\w+) =", text, re.MULTILINE))
    numbers = torch.tensor([float(number) for number in re.findall(r"-?\d+\.\d+", text)])
    with torch.no_grad():
        parts = network.in_file_order()
        if not rounds or len(numbers) != sum(part.numel() for part in parts):
            raise ValueError(f"{path} does not hold weights as the trainer writes them")
        for part, read in zip(parts, numbers.split([part.numel() for part in parts]), strict=True):
            part.copy_(read.view_as(part))
    return network, int(rounds[1])
