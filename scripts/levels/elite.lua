-- The best teams in the world. The misses are fitted to their shooting percentages, their run-backs and their
-- last-stone draws, which docs/measurements.md has beside ours. Long run-backs come off too often for one bell
-- curve: it takes many throws that are very true, and a wide spread of the rest.
return {
  title = "Elite",
  description = "The misses of the best teams, on ice that has to be read.",
  weightError = 1.85, -- times the mode's runError, for an ordinary throw
  lineError = 0.55, -- times its broomError
  badShare = 0.4, -- of throws, which miss by
  badScale = 3.5, -- this many times as much
  badLine = 1.25, -- and in line, by this many times that
  peelWeight = 3, -- times a draw's miss in weight
  peelLine = 1.3, -- and in line
  withoutBroom = 1.5, -- times the miss in line, in a mode where nobody holds a broom to aim at
  practised = 0.72, -- times the miss in weight, in a last-stone draw, which follows a practice
  topSpeed = 1.12, -- times a peel's
  timedThrowsMissLine = true,
  weightDoubt = 1.4, -- metres by which sweepers misjudge a stone's run, at its release
  lineDoubt = 0.12, -- and its line
  drawForHammer = true,
  iceSpread = 0.006, -- the share by which its friction differs from what is announced
  iceDrift = 0.003, -- and changes from one end to the next
  stopwatch = 0.05, -- seconds of error in timing a stone
}
