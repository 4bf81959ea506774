return {
  format = 3,
  title = "Come around their guard",
  description = "Anyone’s guard will hide you. Stop in the marked place, and leave theirs in play.",
  mode = "hammer",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1, keep = { 1 }, stop = { x = -0.3, y = 0, within = 0.9, across = 0.3 } },
  stones = {
    { x = -2.8, y = 0, team = "yellow" },
  },
}
