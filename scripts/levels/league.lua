-- A good night at the club.
return {
  title = "League",
  description = "Throws miss as people’s do, and sweepers have to judge the stone.",
  weightError = 1.8, -- times the mode's runError, for an ordinary throw
  lineError = 0.9, -- times its broomError
  badShare = 0.4, -- of throws, which miss by
  badScale = 3.5, -- this many times as much
  peelWeight = 3, -- times a draw's miss in weight
  peelLine = 1.3, -- and in line
  topSpeed = 1.12, -- times a peel's
  timedThrowsMissLine = true,
  weightDoubt = 1.4, -- metres by which sweepers misjudge a stone's run, at its release
  lineDoubt = 0.15, -- and its line
  drawForHammer = true,
}
