return {
  format = 3,
  title = "Put up a centre guard",
  description = "They throw last, so you need cover. Stop short of the rings, on the centre line.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { shot = "guard", stop = { x = -3.8, y = 0, within = 3, across = 0.4 } },
}
