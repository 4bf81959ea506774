return {
  format = 3,
  title = "Hide behind your guard",
  description = "Stop in the marked place behind your guard, and leave the guard in play.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1, keep = { 1 }, stop = { x = -0.3, y = 0, within = 0.9, across = 0.3 } },
  stones = {
    { x = -2.9, y = 0, team = "red" },
  },
}
