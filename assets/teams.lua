-- The teams that enter a bonspiel. `error` scales a team's misses, and `knobs` are its opponent's.
-- Ratings are from `./run run tests/bench/teams.lua 200 15200`: 200 games each against the rival, which is good
-- to about 50 points, or 120 for the weakest. A bundled opponent that is unchanged keeps its rung's rating.
return {
  { name = "Summit", style = "all-round", opponent = "champion", error = 1, rating = 1446 },
  { name = "Northwind", style = "all-round", opponent = "champion", error = 1.5, rating = 1206 },
  { name = "Lakehead", style = "all-round", opponent = "rival", error = 1, rating = 1248 },

  {
    name = "Ironside",
    style = "hitters",
    opponent = "rival",
    knobs = { hits = 1 },
    error = 0.7,
    rating = 1383,
  },
  {
    name = "Quarry",
    style = "hitters",
    opponent = "rival",
    knobs = { hits = 1 },
    error = 1.1,
    rating = 1245,
  },
  {
    name = "Sawmill",
    style = "hitters",
    opponent = "rival",
    knobs = { hits = 1 },
    error = 1.7,
    rating = 979,
  },

  {
    name = "Frostline",
    style = "drawers",
    opponent = "rival",
    knobs = { hits = -1 },
    error = 0.7,
    rating = 1283,
  },
  {
    name = "Millpond",
    style = "drawers",
    opponent = "rival",
    knobs = { hits = -1 },
    error = 1.1,
    rating = 1117,
  },
  {
    name = "Birchwood",
    style = "drawers",
    opponent = "rival",
    knobs = { hits = -1 },
    error = 1.7,
    rating = 947,
  },

  {
    name = "All In",
    style = "gamblers",
    opponent = "rival",
    knobs = { bold = 0.6 },
    error = 0.7,
    rating = 1181,
  },
  {
    name = "Wild Card",
    style = "gamblers",
    opponent = "rival",
    knobs = { bold = 1 },
    error = 1.1,
    rating = 1002,
  },
  {
    name = "Long Shot",
    style = "gamblers",
    opponent = "rival",
    knobs = { bold = 1 },
    error = 1.4,
    rating = 824,
  },

  { name = "Old Rink", style = "club", opponent = "club", error = 0.7, rating = 1048 },
  { name = "Red Barn", style = "club", opponent = "club", error = 1, rating = 1000 },
  { name = "Boathouse", style = "club", opponent = "club", error = 1.6, rating = 717 },
}
