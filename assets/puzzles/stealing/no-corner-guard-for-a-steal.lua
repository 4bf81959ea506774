return {
  format = 3,
  title = "No corner guard for a steal",
  description = "One down in the last end without the hammer. A guard at the side is cover only for them.",
  mode = "regulation",
  level = "elite",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 4, yellow = 5 },
  goal = { shot = "guard", stop = { x = -3.8, y = 0, within = 3, across = 0.4 } },
}
