"""A Digital Curling 3 player that needs only the standard library. Copy it, and change choose().

    hogline match 'program:python3 player.py {host} {port}' club --mode digital

Positions are in metres from the release: y down the sheet, and x to the thrower's right.
What it writes to standard error is shown in the terminal.
"""

import json
import math
import socket
import sys
from typing import Any

Message = dict[str, Any]

TEE, HOUSE, RADIUS = 38.405, 1.829, 0.145
HIT_SPEED = 3.5


def shot(x: float, y: float, speed: float, curl: float) -> Message:
    """Aims wide of a point by the angle that the stone will curl, so that it curls inwards."""
    side = 1 if x >= 0 else -1
    angle = math.atan2(x, y) + side * curl
    velocity = {"x": speed * math.sin(angle), "y": speed * math.cos(angle)}
    return {"type": "shot", "velocity": velocity, "rotation": "ccw" if side == 1 else "cw"}


def draw(x: float, y: float) -> Message:
    """The figures here and in hit() are straight lines through what hogline.aim gives."""
    past = math.hypot(x, y) - TEE
    return shot(x, y, math.sqrt(5.776 + 0.1394 * past), 0.05484 + 0.00028 * past)


def hit(x: float, y: float) -> Message:
    return shot(x, y, HIT_SPEED, 0.01917 + 0.00058 * (math.hypot(x, y) - TEE))


def choose(state: Message, us: str) -> Message:
    """Hits their shot rock, guards ours, and otherwise draws to the button."""
    house = sorted(
        (math.hypot(at["x"], at["y"] - TEE), team, at["x"], at["y"])
        for team, stones in state["stones"].items()
        for at in (stone["position"] for stone in stones if stone)
    )
    if not house or house[0][0] > HOUSE + RADIUS:
        return draw(0, TEE)
    _, team, x, y = house[0]
    if team != us:
        return hit(x, y)
    return draw(0, TEE) if state["shot"] == 15 else draw(x, TEE - 3)


def play(host: str, port: int) -> None:
    with socket.create_connection((host, port)) as server:

        def send(**message: object) -> None:
            server.sendall(json.dumps(message).encode() + b"\n")

        us = ""
        for line in server.makefile(encoding="utf-8"):
            message = json.loads(line)
            if message["cmd"] == "dc":
                send(cmd="dc_ok", name="player")
            elif message["cmd"] == "is_ready":
                us = message["team"]
                send(cmd="ready_ok", player_order=[0, 1, 2, 3])
            elif message["cmd"] == "update" and message["next_team"] == us:
                send(cmd="move", move=choose(message["state"], us))
            elif message["cmd"] == "game_over":
                return


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: player.py HOST PORT")
    play(sys.argv[1], int(sys.argv[2]))
