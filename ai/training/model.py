"""The champion's network in PyTorch, and its weights as the Lua file that the game reads."""

import os
import re
import tempfile
from pathlib import Path

import torch
from torch import Tensor, nn

FIRST, SECOND, OUTCOMES, STAGES = 192, 48, 9, 16
AIMS, CONDITIONS = OUTCOMES - 1, 15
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


def load(path: Path, features: list[str]) -> tuple[Network, int]:
    """The network, and the rounds that it has had.

    One that is smaller, or that reads fewer features, is grown. It says the same until it studies.
    """
    heading, _, text = path.read_text().lstrip().partition("\n")
    rounds = re.search(r"after (\d+) rounds", heading)
    names = re.findall(r"^((?:our|their)\w+) =", text, re.MULTILINE)
    rows = [
        torch.tensor([float(number) for number in row.split(",")])
        for row in re.findall(r"\{([-\d.,]+)\}", text)
    ]
    try:
        assert rounds
        return grown(Network(features), names, rows), int(rounds[1])
    except (AssertionError, IndexError, RuntimeError, ValueError) as problem:
        raise ValueError(f"{path} does not hold weights as the trainer writes them") from problem


@torch.no_grad()
def grown(network: Network, names: list[str], rows: list[Tensor]) -> Network:
    """Puts a file's rows in place. New units keep their random inputs, and feed nothing yet."""
    first = len(rows[0])
    second = next(len(row) for row in rows if len(row) != first)
    stage_rows = 3 + second
    listed = len(rows) - len(names) - first - STAGES * stage_rows
    assert listed >= 2 * AIMS
    remaining = iter(rows)

    def take(count: int) -> Tensor:
        return torch.stack([next(remaining) for _ in range(count)])

    network.features[:, :first] = 0
    network.listed[:, :first] = 0
    network.middle[:, :second] = 0
    network.outputs.zero_()
    network.features[[network.names.index(name) for name in names], :first] = take(len(names))
    network.listed[:listed, :first] = take(listed)
    network.middle[:first, :second] = take(first)
    for stage in range(STAGES):
        network.first[stage, :first] = next(remaining)
        network.second[stage, :second] = next(remaining)
        network.outputs[stage, :second] = take(second)
        network.bias[stage] = next(remaining)
    return network
