-- Curling as it is played in competition.
return {
  title = "Regulation",
  description = "Eight ends of eight stones on championship ice, by the full rules.",
  ice = "worlds",
  ends = 8,
  stonesPerTeam = 8,
  lastStoneDraw = true, -- for the first hammer
  protectedStones = 5, -- these may not put an opponent's guard out of play
  noTick = true, -- nor move one off the centre line
  runOutOfStones = true, -- the game ends when one team can no longer tie
  hogToHog = true, -- time each shot
  barSeconds = 6.5,
  iceSpeed = 3,
}
