return {
  format = 1,
  style = "all-round",
  rating = 1370,
  opponent = "rival",
  players = {
    { name = "Lead", draw = 78, hit = 68 },
    { name = "Second", draw = 72, hit = 74 },
    { name = "Third", draw = 75, hit = 74 },
    { name = "Skip", draw = 78, hit = 74 },
  },
}
