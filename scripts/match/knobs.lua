-- What each knob of an ice means to a person. The main ones come first.
local core = require("hogline.core")

---@class Knob
---@field name string
---@field label string
---@field unit string
---@field help string
---@field span? number[] of its slider, where half to twice its value would not do
---@field choices? string[] for a knob that is not a number
---@field ratio? number of its slider's ends to its middle, if not 2
---@field figure? "hogToHog"|"curl" for one that is set through hogline.fitIce
---@field size? number of its unit, in that figure's
---@field min number
---@field max number

local knobs = {
  {
    name = "friction",
    label = "Friction",
    unit = "m/s²",
    help = "How hard the ice slows a stone. Less is keener ice.",
  },
  {
    name = "curl",
    label = "Curl",
    unit = "m/s²",
    help = "How hard a turning stone is pulled sideways.",
  },
  {
    name = "curlExp",
    label = "Late hook",
    unit = "power",
    span = { -1, 3 },
    help = "More saves the curl for the last few metres.",
  },
  {
    name = "sweepFriction",
    label = "Swept friction",
    unit = "share",
    span = { 0.5, 1 },
    help = "Friction left under the brooms. Less carries further.",
  },
  {
    name = "sweepCurl",
    label = "Swept curl",
    unit = "share",
    span = { 0, 1 },
    help = "Curl left under the brooms. Less holds it straighter.",
  },
  {
    name = "sweepBudget",
    label = "Sweep budget",
    unit = "sweepUnit",
    help = "How much sweeping each stone gets.",
  },
  {
    name = "restitution",
    label = "Bounce",
    unit = "share",
    span = { 0.3, 1 },
    help = "The share of closing speed that a hit gives back.",
  },
  {
    name = "sweepUnit",
    label = "Budget counts",
    unit = "",
    choices = { "seconds", "metres" },
    help = "Whether sweeping is paid for by time or distance.",
  },
  { name = "length", label = "Length", unit = "m", help = "From the release to the tee." },
  {
    name = "curlMaxTurn",
    label = "Most turn",
    unit = "rad",
    help = "A stone runs straight once it has turned this far.",
  },
  {
    name = "curlFloor",
    label = "Hook softening",
    unit = "m/s",
    span = { 0, 1 },
    help = "More softens the hook as a stone dies.",
  },
  {
    name = "frictionExp",
    label = "Late grab",
    unit = "power",
    span = { -1, 1 },
    help = "Above 0 a slow stone grabs; below 0 it glides.",
  },
  {
    name = "frictionBase",
    label = "Steady friction",
    unit = "(ratio)",
    span = { 0, 5 },
    help = "The part of friction that ignores speed.",
  },
  {
    name = "frictionFloor",
    label = "Grab softening",
    unit = "m/s",
    span = { 0, 1 },
    help = "More softens the grab as a stone dies.",
  },
  {
    name = "contactFriction",
    label = "Stone grip",
    unit = "(ratio)",
    span = { 0, 0.5 },
    help = "How much stones rub, and pass on spin, in a hit.",
  },
  {
    name = "spinRetention",
    label = "Spin kept",
    unit = "share",
    span = { 0, 1 },
    help = "Spin that survives a hit. At 0 a roll runs straight.",
  },
  {
    name = "releaseSpin",
    label = "Release spin",
    unit = "rad/s",
    help = "How fast the handle turns. More lasts longer.",
  },
  {
    name = "spinDecay",
    label = "Spin decay",
    unit = "rad·m/s³",
    span = { 0, 0.2 },
    help = "How fast spin dies. It matters only once none is left.",
  },
}

for _, knob in ipairs(knobs) do
  for _, range in ipairs(core.knobRanges) do
    if range.name == knob.name then
      knob.min, knob.max = range.min, range.max
    end
  end
end

return knobs --[[@as Knob[] ]]
