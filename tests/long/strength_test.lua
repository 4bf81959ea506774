-- Who beats whom, which takes many games.
local files = require("base.files")
local lu = require("luaunit")
local scratch = require("support.scratch")

local T = {}

local function wins(name, games, ...)
  local won = 0
  for seed = 1, games do
    local result =
      scratch.json("match", name, "club", "--json", "--level", "exact", "--seed", seed, ...)
    lu.assertEquals(result.faults, { red = 0, yellow = 0 })
    won = won + (result.winner == "red" and 1 or 0)
  end
  return won
end

function T.testRivalBeatsClubOnOtherIcesToo()
  for _, ice in ipairs({ "hammer", "drawweight", "sweep", "fcv1" }) do
    lu.assertTrue(wins("rival", 4, "--ice", ice) >= 3, ice)
  end
  lu.assertTrue(wins("rival", 4, "--set", "curl=0.05", "--set", "friction=0.06") >= 3)
end

function T.testABeginnerCanBeatClub()
  local path = scratch.write(
    "beginner.lua",
    [[
    local function slip() return (math.random() + math.random() + math.random() - 1.5) * 2 * 3 ^ 0.5 end
    return { chooseShot = function(view)
      local shot = require("skip").draw(view)
      shot.speed, shot.broom = shot.speed + slip() * view.error.speed, shot.broom + slip() * view.error.broom
      return shot
    end }]]
  )
  lu.assertTrue(wins(path, 20) >= 8)
end

function T.testTheImprovedOpponentBeatsRival()
  local path = scratch.write(
    "ada.lua",
    scratch.read(files.home .. "/docs/improve.md"):match("```lua\n(.-)```")
  )
  local summary = scratch.json("arena", path, "rival", "--level", "league", "--games", 14, "--json")
  lu.assertTrue(
    summary.players[1].wins >= 8 and summary.players[1].faults == 0,
    summary.players[1].wins
  )
end

return T
