return {
  format = 3,
  title = "A guard when behind",
  description = "One down, and they throw last. Stop short of the rings, on the centre line.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { shot = "guard", stop = { x = -3.8, y = 0, within = 3, across = 0.4 } },
}
