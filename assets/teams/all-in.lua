return {
  format = 1,
  title = "All In",
  style = "gamblers",
  rating = 1420,
  opponent = "rival,bold=0.6",
  players = {
    { name = "Lead", draw = 80, hit = 76 },
    { name = "Second", draw = 78, hit = 82 },
    { name = "Third", draw = 82, hit = 82 },
    { name = "Skip", draw = 84, hit = 84 },
  },
}
