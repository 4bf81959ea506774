local strings = {}

---A stranger's text, made safe to show in a terminal or the window.
---@param text string
---@param longest integer characters
---@return string
function strings.tidy(text, longest)
  local kept = {}
  for character in text:gmatch("[%z\1-\127\194-\244][\128-\191]*") do
    if #kept == longest then return table.concat(kept, "", 1, longest - 1) .. "…" end
    local code = utf8.len(character) and utf8.codepoint(character) or 0xFFFD
    kept[#kept + 1] = (code < 32 or code >= 127 and code < 160) and " " or utf8.char(code)
  end
  return table.concat(kept)
end

---@param text string
---@return string
function strings.capitalised(text) return (text:gsub("^%l", string.upper)) end

---@param text string
---@param width integer characters
---@return string
function strings.padded(text, width) return text .. (" "):rep(width - (utf8.len(text) or #text)) end

return strings
