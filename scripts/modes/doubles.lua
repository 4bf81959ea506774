-- Mixed doubles. Its placed stones and power plays are in rules/doubles.lua.
return {
  title = "Doubles",
  description = "Five stones each, two already in play, and a power play to spend.",
  rules = "doubles",
  ice = "worlds",
  ends = 8,
  stonesPerTeam = 5,
  placedGuard = 3.4, -- metres before the tee: of the places that are allowed, the one most used
  noBroom = true, -- to aim at, since the thrower's partner is sweeping
  lastStoneDraw = true, -- for the first choice
  hogToHog = true,
  barSeconds = 6.5,
  iceSpeed = 3,
}
