return {
  format = 1,
  style = "all-round",
  rating = 1690,
  opponent = "champion",
  players = {
    { name = "Lead", draw = 82, hit = 74 },
    { name = "Second", draw = 78, hit = 80 },
    { name = "Third", draw = 80, hit = 80 },
    { name = "Skip", draw = 82, hit = 80 },
  },
}
