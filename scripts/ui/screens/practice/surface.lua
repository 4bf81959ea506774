-- The practice board, as somewhere that stones are moved by hand.
local SHEET = require("hogline").SHEET
local board = require("ui.screens.practice.board")
local dragging = require("ui.game.arrange.dragging")
local numbers = require("base.numbers")
local stage = require("ui.game.stage")

local surface = {}

---One stone is always left over, to be thrown.
---@param self Board
---@return boolean
function surface.hasRoom(self) return #self.position.stones < SHEET.maxStones - 1 end

---@param self Board
---@return Arranging
function surface.of(self)
  return {
    screen = self,
    lens = stage.lens(self.game.stage),
    stones = function() return self.position.stones end,
    hasRoom = function() return surface.hasRoom(self) end,
    arrange = function(stones, gesture) board.arrange(self, stones, gesture) end,
    undo = function() board.undo(self) end,
  }
end

---@param self Board
---@return hogline.Stone? to the pointer, unless the stone that a call is made with is nearer still
function surface.nearest(self)
  local ice = surface.of(self)
  local at = dragging.pointedAt(ice, dragging.HANDLE)
  return dragging.nearest(ice, self.aim.wish and numbers.distance(self.aim.wish, at) - 0.01)
end

return surface
