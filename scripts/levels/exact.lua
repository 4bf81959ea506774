-- Small misses, and sweepers who know just where a stone will stop. Other levels take from this one
-- whatever they leave out. docs/mods.md explains each figure.
return {
  title = "Exact",
  description = "Small misses, and sweepers who know just where a stone will stop.",
  weightError = 1,
  lineError = 1,
  badShare = 0,
  badScale = 1,
  badLine = 1,
  peelWeight = 1,
  peelLine = 1,
  withoutBroom = 1,
  practised = 1,
  timedThrowsMissLine = false,
  weightDoubt = 0,
  lineDoubt = 0,
  drawForHammer = false,
  iceSpread = 0,
  iceDrift = 0,
  stopwatch = 0,
}
