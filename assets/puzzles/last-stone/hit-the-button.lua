return {
  format = 3,
  title = "Hit what cannot be outdrawn",
  description = "Their stone is on the pin, and in the open. Hit it and stay.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0, y = 0, team = "yellow" },
  },
}
