return {
  format = 3,
  title = "Guard the corner",
  description = "Four down, you need cover. Stop short of the rings at one side, or against their stone.",
  mode = "regulation",
  level = "elite",
  hammer = "red",
  stonesLeft = 15,
  endsLeft = 4,
  score = { red = 0, yellow = 4 },
  goal = {
    any = {
      { stop = { x = -3.8, y = 1.3, within = 3, across = 0.75 } },
      { stop = { x = -3.8, y = -1.3, within = 3, across = 0.75 } },
      { shot = "freeze" },
    },
  },
  stones = {
    { x = -0.62, y = -0.02, team = "yellow" },
  },
}
