-- A good night at the club.
return {
  title = "League",
  description = "Throws miss as people’s do, and sweepers have to judge the stone.",
  weightError = 2.15, -- times the mode's runError, for an ordinary throw
  lineError = 0.8, -- times its broomError
  badShare = 0.4, -- of throws, which miss by
  badScale = 3.5, -- this many times as much
  badLine = 1.25, -- and in line, by this many times that
  peelWeight = 3, -- times a draw's miss in weight
  peelLine = 1.3, -- and in line
  withoutBroom = 1.5, -- times the miss in line, in a mode where nobody holds a broom to aim at
  practised = 0.72, -- times the miss in weight, in a last-stone draw, which follows a practice
  topSpeed = 1.12, -- times a peel's
  timedThrowsMissLine = true,
  weightDoubt = 1.5, -- metres by which sweepers misjudge a stone's run, at its release
  lineDoubt = 0.15, -- and its line
  drawForHammer = true,
}
