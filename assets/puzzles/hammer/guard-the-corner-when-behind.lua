return {
  format = 3,
  title = "Guard the corner when behind",
  description = "Four down with the hammer. A big end needs cover, and the middle must stay open for your last stone.",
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
