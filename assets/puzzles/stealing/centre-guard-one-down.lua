return {
  format = 3,
  title = "A centre guard when behind",
  description = "One down in the last end without the hammer. A stone in the open would only be hit.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { shot = "guard", stop = { x = -3.8, y = 0, within = 3, across = 0.4 } },
}
