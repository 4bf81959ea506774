return {
  format = 3,
  title = "Put up some cover",
  description = "You need two, so you need cover. Stop in play, short of the rings.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 15,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { shot = "guard" },
}
