return {
  format = 1,
  style = "all-round",
  rating = 1320,
  opponent = "champion",
  players = {
    { name = "Lead", draw = 72, hit = 58 },
    { name = "Second", draw = 64, hit = 66 },
    { name = "Third", draw = 66, hit = 64, weakerTurn = "in" },
    { name = "Skip", draw = 68, hit = 62 },
  },
}
