-- What each knob of an ice means to a person, and where its slider is. One that the engine has, and
-- that is not described here, goes by its name on the last page.
local core = require("hogline.core")
local tables = require("base.tables")

---@class Knob
---@field name string
---@field label string
---@field unit string
---@field help string
---@field page? string of the tuning panel
---@field choices? string[] for a knob that is not a number
---@field ratio? number of its slider's ends to its saved value. Without it, the slider has the whole range.
---@field figure? "hogToHog"|"curl" for one that is set through hogline.fitIce
---@field size? number of its unit, in that figure's
---@field min number
---@field max number

local PAGES = {
  {
    label = "Main",
    {
      name = "friction",
      label = "Friction",
      unit = "m/s²",
      ratio = 2,
      help = "How hard the ice slows a stone. Less is keener ice.",
    },
    {
      name = "curl",
      label = "Curl",
      unit = "m/s²",
      ratio = 2,
      help = "How hard a turning stone is pulled sideways.",
    },
    {
      name = "sweepFriction",
      label = "Swept friction",
      unit = "share",
      help = "Friction left under the brooms. Less carries further.",
    },
    {
      name = "sweepCurl",
      label = "Swept curl",
      unit = "share",
      help = "Curl left under the brooms. Less holds it straighter.",
    },
    {
      name = "sweepBudget",
      label = "Sweep budget",
      unit = "sweepUnit",
      ratio = 2,
      help = "How much sweeping each stone gets.",
    },
  },
  {
    label = "Slide",
    {
      name = "length",
      label = "Length",
      unit = "m",
      ratio = 2,
      help = "From the release to the tee.",
    },
    {
      name = "curlExp",
      label = "Late hook",
      unit = "power",
      help = "More saves the curl for the last few metres.",
    },
    {
      name = "curlFloor",
      label = "Hook softening",
      unit = "m/s",
      help = "More softens the hook as a stone dies.",
    },
    {
      name = "curlMaxTurn",
      label = "Most turn",
      unit = "rad",
      ratio = 2,
      help = "A stone runs straight once it has turned this far.",
    },
    {
      name = "frictionExp",
      label = "Late grab",
      unit = "power",
      help = "Above 0 a slow stone grabs; below 0 it glides.",
    },
    {
      name = "frictionFloor",
      label = "Grab softening",
      unit = "m/s",
      help = "More softens the grab as a stone dies.",
    },
    {
      name = "frictionBase",
      label = "Steady friction",
      unit = "(ratio)",
      help = "The part of friction that ignores speed.",
    },
  },
  {
    label = "More",
    {
      name = "restitution",
      label = "Bounce",
      unit = "share",
      help = "The share of closing speed that a hit gives back.",
    },
    {
      name = "contactFriction",
      label = "Stone grip",
      unit = "(ratio)",
      help = "How much stones rub, and pass on spin, in a hit.",
    },
    {
      name = "spinRetention",
      label = "Spin kept",
      unit = "share",
      help = "Spin that survives a hit. At 0 a roll runs straight.",
    },
    {
      name = "releaseSpin",
      label = "Release spin",
      unit = "rad/s",
      ratio = 2,
      help = "How fast the handle turns. More lasts longer.",
    },
    {
      name = "spinDecay",
      label = "Spin decay",
      unit = "rad·m/s³",
      help = "How fast spin dies. It matters only once none is left.",
    },
    {
      name = "sweepUnit",
      label = "Budget counts",
      unit = "",
      choices = { "seconds", "metres" },
      help = "Whether sweeping is paid for by time or distance.",
    },
  },
}

---@type Knob[]
local knobs = {}
for _, page in ipairs(PAGES) do
  for _, knob in
    ipairs(page --[[@as table[] ]])
  do
    local range = tables.find(core.knobRanges, "name", knob.name)
    table.insert(knobs, tables.copy(tables.copy(knob, range), { page = page.label }))
  end
end
for _, range in ipairs(core.knobRanges) do
  local plain = { label = range.name, unit = "", help = "", page = PAGES[#PAGES].label }
  if not tables.find(knobs, "name", range.name) then
    table.insert(knobs, tables.copy(plain, range))
  end
end

return knobs
