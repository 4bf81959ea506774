return {
  format = 3,
  title = "Guard the shot rock",
  description = "They throw last. Stop in the marked place in front, and keep your stone counting.",
  mode = "hammer",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1, stop = { x = -2.8, y = 0, within = 2.4, across = 0.4 } },
  stones = {
    { x = -0.05, y = 0, team = "red" },
    { x = 0.9, y = 0.9, team = "yellow" },
  },
}
