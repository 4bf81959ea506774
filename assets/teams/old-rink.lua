return {
  format = 1,
  title = "Old Rink",
  style = "club",
  rating = 1110,
  opponent = "club",
  players = {
    { name = "Lead", draw = 84, hit = 76 },
    { name = "Second", draw = 80, hit = 80 },
    { name = "Third", draw = 82, hit = 78 },
    { name = "Skip", draw = 85, hit = 78 },
  },
}
