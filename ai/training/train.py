"""Trains the champion by self-play. Run it again after a kill, and it carries on.

Each round, the champion plays itself with the latest weights (lessons.lua), and the network then
studies the newer lessons. The last round's weights go to the file that --out names.

    sudo apt-get install python3-torch libopenblas0-serial
    ./run --version && python3 ai/training/train.py --out weights.lua

From nothing, sixty rounds in a mix of modes, ices and levels make two million lessons in under two
hours on two cores. With --data it studies the files of `hogline selfplay` instead, going on from
the champion's weights unless --from names others. Test the result in an arena before you keep it.
"""

import argparse
import hashlib
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import model
import numpy as np
import torch
from numpy.lib.recfunctions import structured_to_unstructured
from torch import Tensor

ROOT = Path(__file__).resolve().parents[2]
WEIGHTS = ROOT / "ai/lib/champion/network-weights.lua"
# A round has this many files of lessons, however many cores write them.
SHARDS = 2
# Early rounds are short, because their teacher is soon outgrown.
FIRST_LESSONS, MOST_LESSONS, GROWTH = 6_000, 40_000, 1_500
# The share of the rounds so far that are studied, and the lessons studied for each new one.
NEWER_PART, STUDY, BATCH = 0.45, 40, 512
# In one round, over lessons that are so few that it could learn them by heart.
MOST_PASSES = 8
# Over the files that --data names.
PASSES = 2
FIRST_RATE, LAST_RATE, DECAY = 3e-3, 1e-4, 0.02
# A search compares values, so an error in the value counts for more than one in the chances.
VALUE_WEIGHT = 10


def hogline(*arguments: object) -> str:
    command = [str(word) for word in (ROOT / "build/hogline", "run", *arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def shard_path(folder: Path, number: int, shard: int) -> Path:
    return folder / f"lessons-{number:03}-{shard}.npy"


def play(folder: Path, number: int, age: int, jobs: int) -> int:
    """Has a round's lessons written, and says about how many. Its age counts earlier trainings."""
    count = min(FIRST_LESSONS + GROWTH * age, MOST_LESSONS)
    # At first the network knows nothing, and nearly all is learnt from how the end turned out.
    hindsight = max(1 - age / 20, 0.6)

    def write(shard: int) -> None:
        path, seed = shard_path(folder, number, shard), SHARDS * age + shard
        if not path.exists():
            weights = folder / "weights.lua"
            hogline(
                ROOT / "ai/training/lessons.lua", weights, count // SHARDS, seed, hindsight, path
            )

    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(write, range(SHARDS)))
    return count


def swapped(feature: str) -> str:
    """A row is the thrower's, and the network sees a house as the other team left it."""
    return "their" + feature[3:] if feature.startswith("our") else "our" + feature[5:]


def read_one(path: Path, features: list[str]) -> list[np.ndarray]:
    rows = np.load(path)
    if missing := set(features) - set(rows.dtype.names):
        raise ValueError(f"{path} has no column {min(missing)}: write it again with this version")
    rows = rows[~np.isnan(rows["points"])]

    def columns(names: list[str]) -> np.ndarray:
        return structured_to_unstructured(rows[names])

    if "chance1" in rows.dtype.names:
        chances = columns([f"chance{number + 1}" for number in range(model.OUTCOMES)])
    else:
        biggest = model.OUTCOMES // 2
        for_hammer = (rows["points"] * (2 * rows["hammer"] - 1)).clip(-biggest, biggest)
        chances = np.eye(model.OUTCOMES, dtype=np.float32)[for_hammer.astype(int) + biggest]
    # `hogline selfplay` leaves out those that tell throwers apart. Zero says that all are alike.
    given = columns([name for name in rows.dtype.names if name.startswith("input")])
    inputs = np.pad(given, [(0, 0), (0, model.AIMS + model.CONDITIONS - given.shape[1])])
    return [rows["toCome"].astype(np.int64), inputs, columns([*map(swapped, features)]), chances]


def read(paths: list[Path], features: list[str]) -> list[Tensor]:
    """Stones to come, inputs, features and chances, with a row for each lesson."""
    files = [read_one(path, features) for path in paths if path.exists()]
    return [torch.from_numpy(np.concatenate(column)) for column in zip(*files, strict=True)]


def errors(network: model.Network, lessons: list[Tensor]) -> tuple[Tensor, Tensor]:
    """The cross-entropy of the chances, and the squared error of the value."""
    to_come, inputs, features, chances = lessons
    logs = network(to_come, inputs, features)
    worth = inputs[:, : model.AIMS].cumsum(dim=1)
    value = ((logs.exp() - chances)[:, 1:] * worth).sum(dim=1)
    # Early calls differ by far less than late ones, so their values must be the finer.
    fineness = (to_come / 6).clamp(0.7, 2.5)
    # Hindsight can leave a chance a little under zero.
    return -(chances.clamp(min=0) * logs).sum(dim=1).mean(), (fineness * value.square()).mean()


def study(network: model.Network, lessons: list[Tensor], steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, total_steps=steps, pct_start=0.05, final_div_factor=2
    )
    for _ in range(steps):
        batch = torch.randint(len(lessons[0]), (BATCH,))
        entropy, value = errors(network, [column[batch] for column in lessons])
        optimiser.zero_grad()
        (entropy + VALUE_WEIGHT * value).backward()
        optimiser.step()
        schedule.step()


def first_network(start: Path | None) -> tuple[model.Network, int]:
    """The network to begin with, and the rounds that it has had."""
    torch.manual_seed(0)
    features = hogline(ROOT / "ai/training/lessons.lua").split()
    return model.load(start, features) if start else (model.Network(features), 0)


def train(folder: Path, start: Path | None, rounds: int, jobs: int) -> tuple[model.Network, int]:
    network, earlier = first_network(start)
    # Each beginning has a folder of its own, so that a run never carries on from another's work.
    folder /= hashlib.sha256(start.read_bytes()).hexdigest()[:10] if start else "fresh"
    folder.mkdir(parents=True, exist_ok=True)
    weights = folder / "weights.lua"
    if not weights.exists():
        model.save(network, earlier, weights)
    network, age = model.load(weights, network.names)
    if age > earlier + rounds:
        raise ValueError(f"{folder} has had {age - earlier} rounds already: name another --folder")
    for number in range(age - earlier + 1, rounds + 1):
        age = earlier + number
        torch.manual_seed(age)
        count = play(folder, number, age, jobs)
        newer = range(number - int(NEWER_PART * number) - 2, number + 1)
        paths = [shard_path(folder, each, shard) for each in newer for shard in range(SHARDS)]
        with torch.no_grad():
            _, unseen = errors(network, read(paths[-SHARDS:], network.names))
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * age / (earlier + rounds + 10)
        lessons = read(paths, network.names)
        study(network, lessons, min(STUDY * count, MOST_PASSES * len(lessons[0])) // BATCH, rate)
        model.save(network, age, weights)
        print(f"Round {number} of {rounds}: its values were out by {unseen.sqrt():.4f}", flush=True)
    return network, age


def learn_from(paths: list[Path], start: Path) -> tuple[model.Network, int]:
    """Goes on gently, since one end's result is mostly luck."""
    network, rounds = first_network(start)
    lessons = read(paths, network.names)
    torch.manual_seed(0)
    before = errors(network, lessons)[0].item()
    study(network, lessons, max(PASSES * len(lessons[0]) // BATCH, 40), LAST_RATE)
    after = errors(network, lessons)[0].item()
    print(f"{len(lessons[0])} stones: cross-entropy {before:.4f} before, and {after:.4f} after")
    return network, rounds


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--out", type=Path, required=True, help="the Lua file to write")
    parser.add_argument("--overwrite", action="store_true", help="replace it, if it is there")
    parser.add_argument("--from", type=Path, dest="start", help="weights to start from")
    parser.add_argument("--rounds", type=int, default=60, help="of self-play (default 60)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="cores to use")
    parser.add_argument("--folder", type=Path, default=ROOT / "build/training", help="for its work")
    parser.add_argument(
        "--data", type=Path, nargs="+", help="study `hogline selfplay` files instead"
    )
    arguments = parser.parse_args()
    out, start = arguments.out, arguments.start
    for path in [*(arguments.data or []), start or WEIGHTS]:
        if not path.is_file():
            parser.error(f"there is no file {path}")
    for path in arguments.data or []:
        if path.suffix.lower() != ".npy":
            parser.error(f"--data takes .npy files, as `hogline selfplay` writes them, got {path}")
    if out.is_dir() or not out.parent.is_dir():
        parser.error(f"--out must be a file in a folder that exists, got {out}")
    if out.exists() and not arguments.overwrite:
        parser.error(f"{out} already exists: add --overwrite to replace it")
    if min(arguments.rounds, arguments.jobs) < 1:
        parser.error("--rounds and --jobs must be at least 1")
    # The network is too small to gain from more.
    torch.set_num_threads(1)
    try:
        if arguments.data:
            network, rounds = learn_from(arguments.data, start or WEIGHTS)
        else:
            network, rounds = train(arguments.folder, start, arguments.rounds, arguments.jobs)
    except ValueError as problem:
        parser.error(str(problem))
    model.save(network, rounds, out)
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
