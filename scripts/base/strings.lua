local unicode = require("host.text")

local strings = {}

strings.folded, strings.upper, strings.valid = unicode.folded, unicode.upper, unicode.valid

---A stranger's text, made safe to show in a terminal or the window.
---@param text string
---@param longest integer characters
---@return string
function strings.tidy(text, longest)
  -- No character, with its accents, needs more bytes than this.
  text = unicode.printable(text:sub(1, 16 * (longest + 1)))
  if utf8.len(text) <= longest then return text end
  return text:sub(1, utf8.offset(text, longest) - 1) .. "…"
end

---The same, for text of several lines.
---@param text string
---@return string
function strings.tidyLines(text) return (text:gsub("[^\n\t]+", unicode.printable)) end

---@param text string
---@return string
function strings.capitalised(text) return (text:gsub("^" .. utf8.charpattern, unicode.upper)) end

---@param text string
---@return integer that it takes in a terminal
function strings.columns(text)
  local total = 0
  for _, code in utf8.codes(unicode.valid(text)) do
    total = total + unicode.columns(code)
  end
  return total
end

---@param text string
---@param columns integer
---@return string
function strings.padded(text, columns) return text .. (" "):rep(columns - strings.columns(text)) end

---@param text string
---@return string that a shell reads as one word
function strings.quoted(text)
  return text:find("^[%w_.,=/\128-\255-]+$") and text or "'" .. text:gsub("'", [['\'']]) .. "'"
end

---@param bytes string
---@return string two digits for each
function strings.hex(bytes) return ("%02x"):rep(#bytes):format(bytes:byte(1, -1)) end

return strings
