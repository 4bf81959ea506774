return {
  format = 2,
  mode = "doubles",
  level = "elite",
  ice = "worlds",
  hammer = "red",
  stonesLeft = 6, -- of both teams
  endsLeft = 1, -- this one included
  score = { red = 0, yellow = 0 },
  stones = { -- metres from the tee: x down the sheet, y to the thrower's left
    { x = -0.145, y = 1.219, team = "red" },
    { x = -3.97, y = 1.07, team = "yellow" },
    { x = -2.7358995387188756, y = -0.064489468615450407, team = "yellow" },
    { x = -1.9554597205959539, y = 0.81487878235534306, team = "red" },
    { x = -1.0080620637810234, y = -0.56596744369755958, team = "red" },
  },
}
