local skip = require("skip")
return {
  knobs = { depth = { 0.5, min = -1, max = 1 } },
  chooseShot = function(view) return skip.draw(view, { x = view.knobs.depth, y = 0 }) end,
}
