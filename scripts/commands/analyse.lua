-- hogline analyse: the best calls in a position.
local advice = require("analysis.advice")
local commentary = require("text.commentary")
local fail = require("base.errors").fail
local json = require("base.json")
local library = require("store.library")
local options = require("commands.options")
local position = require("store.position")
local process = require("players.process")
local referee = require("match.referee")
local state = require("match.state")
local tables = require("base.tables")

local command = {}

local MOST_CALLS = 5

---@param parser Parser
function command.describe(parser)
  parser:description("Print the best calls in a position, with no window.")
  parser:argument("position", "A drill, a position that you saved, or a path.")
  parser:option("--ai", "The opponent to ask (default champion)."):argname("NAME")
  options.rules(parser)
  options.ice(parser)
  options.limits(parser)
  parser
    :option("--png", "Also draw the position and the call.")
    :argname("FILE.png")
    :convert(function(path)
      if path:lower():match("%.png$") then return path end
      return nil, ("--png needs a name that ends in .png, got '%s'"):format(path)
    end)
  parser:flag("--json", "Print the calls as JSON.")
end

---The call, then the best of each other kind of shot that was considered.
---@param called hogline.Shot
---@return hogline.Shot[]
local function bestCalls(called)
  local ranked, calls, seen = tables.copy(called.considered or {}), {}, {}
  local places = {}
  for place, shot in ipairs(ranked) do
    places[shot] = place
  end
  table.sort(
    ranked,
    function(a, b) return a.value > b.value or a.value == b.value and places[a] < places[b] end
  )
  for i, shot in ipairs({ called, table.unpack(ranked) }) do
    local name = shot.call or "Throw"
    if not seen[name .. shot.turn] and #calls < MOST_CALLS then
      local value = i == 1 and ranked[1] and ranked[1].value or shot.value
      calls[#calls + 1] =
        { call = name, speed = shot.speed, broom = shot.broom, turn = shot.turn, value = value }
    end
    seen[name .. shot.turn] = true
  end
  return calls
end

---@param match Match
---@param calls hogline.Shot[]
---@param isChance boolean whether a value is the chance of winning
local function printCalls(match, calls, isChance)
  print(
    ("\n%-34s %-6s %9s %9s %9s"):format(
      "Call",
      "Curls",
      "Speed",
      "Broom",
      isChance and "To win" or "Value"
    )
  )
  for _, call in ipairs(calls) do
    local value = not call.value and "-"
      or isChance and ("%.1f%%"):format(100 * call.value)
      or ("%.3f"):format(call.value)
    local curls = ({ [1] = "up", [0] = "no", [-1] = "down" })[call.turn]
    print(
      ("%-34s %-6s %5.3f m/s %+7.2f m %9s"):format(call.call, curls, call.speed, call.broom, value)
    )
  end
  if isChance and match.knobs.sweepBudget > 0 then
    print("Each is thrown light, for the sweepers to finish.")
  end
end

---@param args Choices|{ position: string, ai?: string, png?: string, json?: boolean }
function command.run(args)
  local board, opponent =
    position.read(args.position, args), library.find("opponent", args.ai or "champion")
  if board.note then io.stderr:write("hogline: ", board.note, "\n") end
  local match = referee.prepare(position.match(board))
  local asked =
    advice.begin(opponent.path, match, { tries = advice.TRIES, limits = args, goal = board.goal })
  advice.advance(asked, true)
  process.echo(opponent.name, asked.opponent.printed)
  if asked.fault then error(asked.fault) end
  if not asked.called then fail("%s would concede", opponent.name) end
  if args.png then
    require("ui.diagram").write(args.png, asked, commentary.standing(match))
    io.stderr:write("Drew ", args.png, "\n")
  end
  local calls = bestCalls(asked.called)
  if args.json then
    return print(
      json.encode(
        { team = state.thrower(match), calls = calls, tries = #asked.tries, made = asked.made },
        { "team" }
      )
    )
  end
  print((board.title and board.title .. ". " or "") .. commentary.standing(match))
  printCalls(match, calls, opponent.bundled == true and opponent.name == "champion")
  print(
    ("\nThrown exactly, the first %s."):format(
      commentary.outcome(match.stones, asked.perfect.report)
    )
  )
  print(
    asked.perfect.works
        and ("With a person's misses it works %d times in %d."):format(asked.made, #asked.tries)
      or "That fails this drill, whose goal it is not told."
  )
end

return command
