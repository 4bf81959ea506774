local tables = {}

---A shallow copy, with some fields changed. A change to `false` removes the field.
---@generic T: table
---@param original T
---@param changes? table
---@return T
function tables.copy(original, changes)
  local copy = {}
  for key, value in pairs(original) do
    copy[key] = value
  end
  for key, value in pairs(changes or {}) do
    copy[key] = value or nil
  end
  return copy
end

---@generic T
---@param value T
---@return T
function tables.deepCopy(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = tables.deepCopy(item)
  end
  return copy
end

---@param a unknown
---@param b unknown
---@return boolean whether they hold the same, at any depth
function tables.areEqual(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, item in pairs(a) do
    if item ~= b[key] and not tables.areEqual(item, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

---@generic T
---@param list T[]
---@param field string
---@param value unknown
---@return T? the first item whose field has that value
function tables.find(list, field, value)
  for _, item in ipairs(list) do
    if item[field] == value then return item end
  end
end

---@param list unknown[]
---@param value unknown
---@return boolean
function tables.includes(list, value)
  for _, item in ipairs(list) do
    if item == value then return true end
  end
  return false
end

---@generic K
---@param map table<K, unknown>
---@return K[] sorted
function tables.keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

---The item `step` places on from `current`, wrapping round.
---@generic T
---@param list T[]
---@param current T
---@param step integer
---@return T
function tables.cycle(list, current, step)
  for i, item in ipairs(list) do
    if item == current then return list[(i - 1 + step) % #list + 1] end
  end
  return list[1]
end

return tables
