-- The game's colours, as 0xRRGGBB. Save this file and the open window follows.
return {
  background = 0x0F151D,
  panel = 0x19222D,
  raised = 0x2B3949,
  highlight = 0x3B5570,
  text = 0xE8EEF5,
  muted = 0x8B9BB0,
  accent = 0x4CC2FF,
  warning = 0xFF8A7A,
  urgent = 0xFFB020, -- a shout to sweep, and stars
  good = 0x3DDC97,

  red = 0xE2433B,
  redHandle = 0xFFFFFF,
  yellow = 0xF6C02D,
  yellowHandle = 0x2A2414,

  ice = 0xF5FAFD,
  iceEdge = 0xBFD6E8,
  outerRing = 0x3F7FCA,
  innerRing = 0xD9605C,
  hogLine = 0xD9605C,
  marking = 0x5B7089,
  path = 0x15304F,
  sweptPath = 0x0B8FD6,

  -- The hall, as it is seen from behind the stone.
  wall = 0x1D2A3B,
  otherSheets = 0x7C8B9C,

  -- Calls that are compared.
  callA = 0x1482CC,
  callB = 0x9A55D0,
  callC = 0x0E8F6B,
  callD = 0xC9590F,
  callE = 0xC23A85,

  -- The shots an opponent considered, from the worst to the best.
  poorShot = 0xE8590C,
  goodShot = 0x0CA678,
}
