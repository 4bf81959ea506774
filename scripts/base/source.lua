-- Compiles Lua that a person wrote, and explains the mistakes that an editor or a web page makes for them.
local errors = require("base.errors")
local strings = require("base.strings")

local source = {}

local LOOKALIKES = {
  { "\u{A0}\u{2007}\u{2009}\u{202F}\u{3000}", "has a no-break or wide space: type a plain one" },
  { "\u{200B}\u{200E}\u{200F}\u{2060}\u{FEFF}", "has an invisible character: type the line again" },
  { "“”„‘’«»", "has a curly quote: use straight quotes" },
  { "−–—‐", "has a dash: use a plain minus sign" },
}

---@param text string Lua
---@return string[] its lines, with comments dropped and short strings emptied
function source.bareLines(text)
  local lines = {}
  for line in (text .. "\n"):gmatch("([^\n]*)\n") do
    lines[#lines + 1] =
      line:gsub("\\.", ""):gsub('"[^"]*"', '""'):gsub("'[^']*'", "''"):gsub("%-%-.*", "")
  end
  return lines
end

---@param text string Lua
---@param field string such as "stones[2].x"
---@return integer? line on which it is set
function source.lineOf(text, field)
  text = text:gsub("%-%-[^\n]*", "")
  local name, item = field:match("^([%w_]+)%[?(%d*)")
  local at = name and text:find("%f[%w_]" .. name .. "%s*=")
  -- In a list of tables, the item is so many braces further on than the list's own.
  for _ = 0, tonumber(item or "") or -1 do
    at = at and (text:find("{", at + 1, true) or at)
  end
  return at and select(2, text:sub(1, at):gsub("\n", "")) + 1
end

---@param line string with no comments or strings
---@return string? what is wrong with its first character that Lua cannot read
local function strayCharacter(line)
  local character = strings.valid(line):match("[\194-\244][\128-\191]*")
  if not character then return nil end
  local code = (" (U+%04X)"):format(utf8.codepoint(character))
  for _, kind in ipairs(LOOKALIKES) do
    if kind[1]:find(character, 1, true) then return kind[2] .. code end
  end
  return ("has %s%s outside quotes, where Lua takes only plain letters"):format(character, code)
end

---@param text string Lua or JSON
---@param key unknown
---@param at integer where it comes again
---@return Problem
function source.givenTwice(text, key, at)
  local name = type(key) == "string" and ('"%s"'):format(strings.tidy(key, 60))
    or ("[%s]"):format(key)
  local _, linesBefore = text:sub(1, at):gsub("\n", "")
  return errors.new({ line = linesBefore + 1, cause = ("has the key %s twice"):format(name) })
end

---@param text string
---@param name string of the chunk
---@param globals table<string, unknown>
---@param path string
---@return function
function source.compile(text, name, globals, path)
  local chunk, reason = load(text, name, "t", globals)
  if chunk then return chunk end
  local problem = errors.of(reason)
  local isStray = problem.cause:find("near '<\\%d%d%d>'")
  problem.cause = isStray and strayCharacter(source.bareLines(text)[problem.line] or "")
    or problem.cause
  -- Lua cuts a long path short in its messages.
  problem.file = path
  error(problem)
end

return source
