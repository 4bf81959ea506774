-- Ices as plain tables of knobs. Such a table is replaced, never changed, so its ice is built only once.
local errors = require("base.errors")
local hogline = require("hogline")
local json = require("base.json")
local shape = require("base.shape")

local ices = {}

local built, changed = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

-- An ice is large and slow to build, so those that are asked for in the same way are one.
local alike = setmetatable({}, { __mode = "v" })

---@param base hogline.Knobs|string|nil
---@param changes? table<string, number|string>
---@return hogline.Ice
local function shared(base, changes)
  local isPlain, key = pcall(json.encode, { base = base, changes = changes })
  local ice = isPlain and alike[key] or shape.engine(hogline.ice, base, changes)
  alike[key] = ice
  return ice
end

---@param knobs hogline.Knobs
---@return hogline.Ice
function ices.build(knobs)
  built[knobs] = built[knobs] or shared(knobs)
  return built[knobs]
end

---@param base hogline.Knobs|string|nil
---@param changes table<string, number|string>
---@return hogline.Knobs all of them
function ices.change(base, changes)
  local ice = shared(base, changes)
  local knobs = ice:knobs()
  built[knobs] = ice
  return knobs
end

---Tuning may have made a change impossible, and then it is not made.
---@param knobs hogline.Knobs
---@param key table by which the result is remembered
---@param changes table<string, number|string>
---@return hogline.Knobs
local function remembered(knobs, key, changes)
  if not (changed[key] and changed[key].from == knobs) then
    changed[key] = { from = knobs, to = errors.try(ices.change, knobs, changes) or knobs }
  end
  return changed[key].to
end

---The ice as the rules have changed it for one stone.
---@param knobs hogline.Knobs
---@param changes? table<string, number|string>
---@return hogline.Knobs
function ices.under(knobs, changes) return changes and remembered(knobs, changes, changes) or knobs end

---@param knobs hogline.Knobs
---@param factors? Factors
---@return hogline.Knobs
function ices.scaled(knobs, factors)
  if not factors then return knobs end
  return remembered(
    knobs,
    factors,
    { friction = knobs.friction * factors.friction, curl = knobs.curl * factors.curl }
  )
end

---@param knobs hogline.Knobs
---@param base hogline.Knobs
---@return table<string, number|string>? those that are not as in the base, if any
function ices.difference(knobs, base)
  local changes = {}
  for name, value in pairs(knobs) do
    if value ~= base[name] then changes[name] = value end
  end
  return next(changes) and changes or nil
end

return ices
