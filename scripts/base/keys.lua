-- Finds a key that is given twice in one table, which Lua would settle silently in favour of the last.
local keys = {}

---@class Token
---@field text string
---@field at integer

local OPENERS = { ["("] = true, ["["] = true, ["{"] = true }
local CLOSERS = { [")"] = true, ["]"] = true, ["}"] = true, ["end"] = true, ["until"] = true }
for _, word in ipairs({ "function", "do", "if", "repeat" }) do
  OPENERS[word] = true
end

---@param text string
---@param at integer
---@return integer? last if a long bracket opens here
local function endOfLongBracket(text, at)
  local level = text:match("^%[(=*)%[", at)
  return level and select(2, text:find("]" .. level .. "]", at, true))
end

---@param text string
---@param at integer of the first character of a token or a comment
---@return integer last
local function endOfToken(text, at)
  if text:find("^%-%-", at) then
    return endOfLongBracket(text, at + 2) or text:find("\n", at, true) or #text
  end
  local quote = text:match("^[\"']", at)
  if not quote then
    local word = text:match("^[%w_]+", at) or text:match("^==", at) or "."
    return endOfLongBracket(text, at) or at + #word - 1
  end
  local last = assert(text:find("[\\" .. quote .. "]", at + 1))
  while text:sub(last, last) ~= quote do
    last = assert(text:find("[\\" .. quote .. "]", last + 2))
  end
  return last
end

---@param text string
---@return Token[]
local function tokensOf(text)
  local tokens = {}
  local at = text:find("%S")
  while at do
    local last = endOfToken(text, at)
    if not text:find("^%-%-", at) then
      table.insert(tokens, { text = text:sub(at, last), at = at })
    end
    at = text:find("%S", last + 1)
  end
  return tokens
end

---@param text string
---@param tokens Token[]
---@param first integer the token after an opening square bracket
---@return unknown? key unless it has to be worked out from variables or calls
local function bracketedKey(text, tokens, first)
  local last = first
  while tokens[last].text ~= "]" do
    local token = tokens[last].text
    local isName = token:find("^[%a_]") and token ~= "true" and token ~= "false"
    if isName or token == "{" then return nil end
    last = last + 1
  end
  local constant =
    load("return " .. text:sub(tokens[first].at, tokens[last].at - 1), "=key", "t", {})
  local ok, key = pcall(constant or error)
  if ok and key == key then return key end
end

---@param text string Lua that compiles
---@return unknown? key
---@return integer? at which it is given again
function keys.repeated(text)
  local tokens = tokensOf(text)
  -- What is open, from the outside in.
  ---@type { opener?: string, seen: table<unknown, boolean>, items: integer }[]
  local open = { { seen = {}, items = 0 } }
  for i, token in ipairs(tokens) do
    local inner = open[#open]
    local beginsField = inner.opener == "{"
      and token.text ~= "}"
      and tokens[i - 1].text:find("^[{,;]$")
    if beginsField then
      local key
      if token.text == "[" then
        key = bracketedKey(text, tokens, i + 1)
      elseif tokens[i + 1].text == "=" then
        key = token.text
      else
        inner.items = inner.items + 1
        key = inner.items
      end
      if inner.seen[key] then return key, token.at end
      if key ~= nil then inner.seen[key] = true end
    end
    if OPENERS[token.text] then
      table.insert(open, { opener = token.text, seen = {}, items = 0 })
    end
    if CLOSERS[token.text] then table.remove(open) end
  end
end

return keys
