return {
  format = 1,
  title = "Red Barn",
  style = "club",
  rating = 1030,
  opponent = "club",
  players = {
    { name = "Lead", draw = 72, hit = 66 },
    { name = "Second", draw = 70, hit = 72, weakerTurn = "out" },
    { name = "Third", draw = 74, hit = 72 },
    { name = "Skip", draw = 77, hit = 73 },
  },
}
