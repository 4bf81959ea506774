---As in `local _ <close> = defer(process.stop, child)`.
---@param work function to be done however the block is left
---@param subject? unknown that it is given
---@return table
return function(work, subject)
  return setmetatable({}, { __close = function() work(subject) end })
end
