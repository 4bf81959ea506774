return {
  format = 1,
  title = "Two with the hammer",
  description = "Remove their shot rock and stay.",
  mode = "regulation",
  ice = "fcv1",
  knobs = { sweepBudget = 4 },
  hammer = "yellow",
  stonesLeft = 3, -- of both teams
  endsLeft = 2, -- this one included
  score = { red = 5, yellow = 4 },
  goal = { keep = { 2 }, lie = 2, remove = { 7 }, stop = { within = 1, x = 0, y = 0 } },
  stones = { -- metres from the tee: x down the sheet, y to the thrower's left
    { x = 0.1, y = -0.25, team = "red", id = 7 },
    { x = -0.8, y = 0.9, team = "yellow" },
  },
}
