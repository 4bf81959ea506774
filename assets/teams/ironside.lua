return {
  format = 1,
  style = "hitters",
  rating = 1520,
  opponent = "rival,hits=1",
  players = {
    { name = "Lead", draw = 78, hit = 82 },
    { name = "Second", draw = 74, hit = 86 },
    { name = "Third", draw = 77, hit = 85 },
    { name = "Skip", draw = 80, hit = 85 },
  },
}
