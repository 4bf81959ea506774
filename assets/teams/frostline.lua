return {
  format = 1,
  style = "drawers",
  rating = 1370,
  opponent = "rival,hits=-1",
  players = {
    { name = "Lead", draw = 87, hit = 74 },
    { name = "Second", draw = 83, hit = 78 },
    { name = "Third", draw = 85, hit = 78 },
    { name = "Skip", draw = 87, hit = 78 },
  },
}
