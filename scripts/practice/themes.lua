-- The kinds of house that today's shot may be. Each is only likely to give a good shot: daily.lua tries it.
-- Any change here changes the shot of days that people have played.
local sketch = require("practice.sketch")

local between = sketch.between
local within = sketch.within
local whole = sketch.whole

---@class Theme
---@field title string
---@field task string what must be done, to which the score is added
---@field kinds ShotKind[] of which the best shot must be one, or the title would mislead
---@field isDraw? boolean a draw to the button may be the answer
---@field lay fun(house: Sketch): Goal which has a `lie`

---@param house Sketch
---@param team hogline.Team
---@param stone hogline.Point
---@param offsets Span of y, from that stone's
---@return hogline.Stone
local function guard(house, team, stone, offsets)
  return within(house, team, { -4.2, -2.3 }, { stone.y + offsets[1], stone.y + offsets[2] })
end

---@param house Sketch
---@param stone hogline.Stone
---@param radius integer centimetres, at least
---@return table a goal's `stop`, for that stone at the tee
local function atTheTee(house, stone, radius)
  return { stone = stone.id, x = 0, y = 0, within = (radius + 5 * whole(house, 0, 2)) / 100 }
end

---@type Theme[] in the order of the days. Their number is no multiple of seven, so weekdays vary.
return {
  {
    title = "The double",
    task = "Knock both yellow stones out of the rings",
    kinds = { "double" },
    lay = function(house)
      local front = within(house, "yellow", { -1, -0.2 }, { -0.1, 0.6 })
      local back = within(
        house,
        "yellow",
        { front.x + 0.35, front.x + 0.9 },
        { front.y - 0.6, front.y - 0.3 }
      )
      return {
        remove = { front.id, back.id },
        lie = sketch.scatter(house, "red", whole(house, 2, 3)),
      }
    end,
  },
  {
    title = "Come around",
    task = "Curl past the stones in front",
    kinds = { "comeAround", "draw", "freeze", "tap" },
    isDraw = true,
    lay = function(house)
      local shot = within(house, "yellow", { -0.35, -0.15 }, { -0.25, 0.25 })
      guard(house, sketch.team(house), shot, { -0.1, 0.1 })
      guard(house, "yellow", shot, { 0.45, 0.8 })
      sketch.scatter(house, "yellow", whole(house, 0, 2))
      return { lie = 1 }
    end,
  },
  {
    title = "The run-back",
    task = "Drive your front stone into the yellow behind it",
    kinds = { "runBack" },
    lay = function(house)
      local shot = within(house, "yellow", { -0.8, -0.2 }, { -0.4, 0.4 })
      within(house, "red", { shot.x - 1.9, shot.x - 1.2 }, { shot.y - 0.12, shot.y + 0.12 })
      return { remove = { shot.id }, lie = sketch.scatter(house, "red", whole(house, 1, 3)) }
    end,
  },
  {
    title = "Hit and roll",
    task = "Knock out the open yellow and roll to the middle",
    kinds = { "hitAndRoll" },
    lay = function(house)
      local open = within(house, "yellow", { -0.9, -0.3 }, { 0.65, 1 })
      local hidden = within(house, "yellow", { 0.45, 0.7 }, { -0.35, -0.1 })
      guard(house, sketch.team(house), hidden, { -0.1, 0.1 })
      sketch.scatter(house, sketch.team(house), whole(house, 0, 2))
      return { remove = { open.id }, lie = 1 }
    end,
  },
  {
    title = "The raise",
    task = "Bump your front stone into the ring",
    kinds = { "raise" },
    lay = function(house)
      local own = within(house, "red", { -3, -2.1 }, { -0.3, 0.6 })
      local shot = within(house, "yellow", { 0.4, 0.7 }, { -0.7, -0.5 })
      guard(house, "yellow", shot, { -0.3, 0 })
      sketch.scatter(house, sketch.team(house), whole(house, 0, 3))
      return { stop = atTheTee(house, own, 50), lie = 1 }
    end,
  },
  {
    title = "Through the port",
    task = "Slip through the gap and knock out the yellow",
    kinds = { "takeout", "hitAndRoll" },
    lay = function(house)
      local shot = within(house, "yellow", { -0.5, 0.3 }, { -0.3, 0.5 })
      local x = between(house, -3.4, -2.3)
      local half = between(house, 0.315, 0.34)
      local middle = shot.y + between(house, -0.08, 0.08)
      local left = sketch.put(house, "yellow", x, middle + half)
      local right = sketch.put(house, "yellow", x + between(house, -0.4, 0.4), middle - half)
      local aside = sketch.scatter(house, "red", whole(house, 1, 2))
      return { remove = { shot.id }, keep = { left.id, right.id }, lie = aside + 1 }
    end,
  },
  {
    title = "The draw",
    task = "Stop nearer the middle than any yellow",
    kinds = { "draw", "comeAround", "freeze", "tap" },
    isDraw = true,
    lay = function(house)
      local second = within(house, "yellow", { -0.38, -0.26 }, { 0.15, 0.28 })
      guard(house, sketch.team(house), second, { -0.05, 0.15 })
      within(house, "red", { 0.02, 0.14 }, { 0.2, 0.28 })
      local lie = whole(house, 2, 3)
      if lie == 3 then within(house, "red", { 0.24, 0.3 }, { -0.12, -0.04 }) end
      sketch.scatter(house, "yellow", whole(house, 1, 3))
      return { lie = lie }
    end,
  },
  {
    title = "Past the guard",
    task = "Knock out the half-hidden yellow, stay in the rings",
    kinds = { "takeout", "hitAndRoll" },
    lay = function(house)
      local shot = within(house, "yellow", { -0.7, 0.2 }, { -0.2, 0.6 })
      within(house, "yellow", { shot.x - 3, shot.x - 2.4 }, { shot.y + 0.08, shot.y + 0.13 })
      local aside = sketch.scatter(house, "red", whole(house, 1, 3))
      return { remove = { shot.id }, lie = aside + 1 }
    end,
  },
  {
    title = "The tap",
    task = "Nudge your front stone into the ring",
    kinds = { "tap" },
    lay = function(house)
      local own = within(house, "red", { -1.6, -1.1 }, { 0, 0.6 })
      within(house, "yellow", { -0.1, 0.4 }, { -0.8, -0.6 })
      within(house, sketch.team(house), { -4.2, -2.4 }, { -1.3, -0.7 })
      sketch.scatter(house, sketch.team(house), whole(house, 0, 3))
      return { stop = atTheTee(house, own, 30), lie = 1 }
    end,
  },
}
