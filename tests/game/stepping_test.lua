-- `hogline.game`: a whole game, stepped through from a user's script.
local Game = require("hogline.game")
local files = require("base.files")
local hogline = require("hogline")
local lu = require("luaunit")
local scratch = require("support.scratch")
local tables = require("base.tables")

local T = {}

local CLUB = dofile(files.home .. "/ai/club.lua")

local function asClub(options)
  local game = Game.new(tables.copy(options, { sweep = CLUB.sweep }))
  while not game:result() do
    local view = game:view()
    view.knobs = { hits = 0, depth = CLUB.knobs.depth[1] }
    game:play(
      view.question and CLUB.chooseOption(view, view.question).name or CLUB.chooseShot(view)
    )
  end
  lu.assertNil(game:view())
  return game:result()
end

function T.testItIsTheGameThatMatchPlays()
  for _, options in ipairs({
    { seed = 1 },
    { seed = 2, mode = "doubles", level = "elite", ends = 2, error = 0.5 },
    { seed = 3, level = "exact", hammer = "red", set = "curl=0.04", yellow = "club" },
  }) do
    local words = { "match", "club", "club", "--json" }
    for name, value in pairs(tables.copy(options, { yellow = false })) do
      table.move({ "--" .. name, value }, 1, 2, #words + 1, words)
    end
    local stepped, played = asClub(options), scratch.json(table.unpack(words))
    lu.assertEquals(
      stepped.players,
      { red = "Red", yellow = options.yellow and "Club" or "Yellow" }
    )
    stepped.players = played.players
    lu.assertEquals(stepped, played)
  end
end

function T.testAnAnswerThatIsRefusedNamesTheLineAndChangesNothing()
  local game = Game.new({ mode = "doubles", seed = 1, hammer = "red" })
  local function refuses(cause, ...)
    local before = game:view()
    local _, message = pcall(function(...) game:play(...) end, ...)
    lu.assertStrMatches(message, "[^:]*stepping_test.lua:%d+: .*")
    lu.assertStrContains(message, cause)
    local after = game:view()
    after.errorOf = before.errorOf
    lu.assertEquals(after, before)
  end
  refuses('the choice must be "house", "guard"', "dance")
  refuses('"house", "guard"', { speed = 2, broom = 0, turn = 1 })
  refuses("needs a shot")
  game:play("house")
  refuses("speed", { speed = 99, broom = 0, turn = 1 })
  refuses("play needs a shot like", "house")
  game:play({ concede = true })
  lu.assertEquals({ game:result().finish, game:result().winner }, { "conceded", "red" })
  lu.assertErrorMsgContains("the game is over", game.play, game, "house")
  lu.assertErrorMsgContains("with a colon", game.play, "house")
  lu.assertErrorMsgContains('"seed"', Game.new, { sead = 1 })
  lu.assertErrorMsgContains('no mode named "x"', Game.new, { mode = "x" })
end

function T.testSweepersGetLooksAndNeverTheThrowAndTheScriptKeepsItsOwnDice()
  local releases = {}
  local function sweep(stone) releases[stone.release.speed] = stone.doubt.speed > 0 end
  math.randomseed(7)
  local expected = math.random(1 << 40)
  math.randomseed(7)
  local game = Game.new({ seed = 1, hammer = "yellow", sweep = sweep })
  local view = game:view()
  view.stones[1], view.score.red = { x = 0, y = 0, team = "red" }, 9
  game:play(hogline.aim({ x = 0, y = 0 }, { ice = view.ice, turn = 1 }))
  lu.assertEquals({ #tables.keys(releases), game:view().score.red }, { 8, 0 })
  lu.assertEquals(math.random(1 << 40), expected)
end

return T
