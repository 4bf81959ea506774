-- Sweeping is worth most when you know least about whether you need it.
return {
  title = "Draw Weight",
  description = "Stop the bar on the house, then spend nine seconds of broom.",
  ice = "drawweight",
  ends = 3,
  stonesPerTeam = 4,
  opponent = "club",
  weightControl = "pingpong",
  barSeconds = 4,
  view = "above",
  camera = "framing",
  iceSpeed = 2.8,
}
