return {
  format = 3,
  title = "A guard while it is protected",
  description = "One down with the hammer, and they have thrown their first stone through. Two points need cover, so put some up.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 15,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { shot = "guard" },
}
