-- What the help says.
local pages = {}

---A term, and what there is to say about it.
---@alias HelpEntry [string, string]

pages.WINNING = "Get closest to the middle. When all the stones are thrown, the closest team scores one "
  .. "for each of its stones in the rings that beats the other’s best. That is an end. "
  .. "Most points after the last end wins."

---@type HelpEntry[]
pages.MOMENTS = {
  {
    "1. Call",
    "Drag the pale stone to where yours should stop, or onto one to hit. Choose Draw, Tap or Takeout. "
      .. "Other turn curls it the other way. Broom lets you place the broom and set the weight yourself.",
  },
  {
    "2. Deliver",
    "Push the stone straight up the lane, keeping up with the ring. Stop or slide back to call it off.",
  },
  { "3. Sweep", "Hold anywhere. The stone goes further and straighter, until your sweepers tire." },
}

---@type HelpEntry[]
pages.WORDS = {
  {
    "House",
    "The rings: from the middle, the button, the four, the eight and the twelve. The tee is the very centre.",
  },
  {
    "Top, back",
    "The near half of a ring, and the far half. A biter only just touches the house.",
  },
  { "Lie", "You lie 2 if you would score 2, were the end to stop now." },
  {
    "Draw",
    "A stone that stops in the house. A guard stops in front of it, and a freeze against a stone.",
  },
  { "Takeout", "A hit that knocks a stone out. A tap only moves it back." },
  {
    "Weight",
    "How hard it is thrown. Heavy is too hard, and light too soft. Hack, board, control, normal and peel are ever harder hits.",
  },
  { "Broom", "What you aim at. Narrow is inside it, and wide outside." },
  { "Turn", "The way it curls. A right-hander’s in-turn goes right." },
  { "Hammer", "The last stone of an end. Score, and the other team gets it." },
  { "Steal", "To score without the hammer." },
  { "Hog line", "The red line that a stone must pass. It is also out at the sides and the back." },
  { "Skip", "The captain, who calls the shots." },
}

---@type table<string, { title: string, [integer]: HelpEntry }>
pages.CONTROLS = {
  touch = {
    title = "By touch",
    { "Call", "Drag on the ice. Tap Takeout again for another weight." },
    { "Broom", "Drag it on the ice, and the weight on the bar." },
    { "Deliver", "Tap Throw it, and push. With a timed bar, let go as white meets gold." },
    { "Sweep", "Hold anywhere." },
    { "Hurry", "Tap anywhere to skip an opponent’s stone." },
  },
  mouse = {
    title = "With the mouse",
    { "Call", "Drag on the ice. Scroll for the weight, and right-click for the turn." },
    { "Broom", "Place it on the ice, and set the weight on the bar." },
    { "Deliver", "Click Throw it, and drag. With a timed bar, let go as white meets gold." },
    { "Sweep", "Hold the button anywhere." },
    { "Hurry", "Click anywhere to skip an opponent’s stone." },
    { "Keys", "Press an arrow key to see them here." },
  },
  keys = {
    title = "With the keys",
    { "Arrows", "Move the pale stone, or the broom and the weight." },
    { "Tab", "Draw, Tap or Takeout." },
    { "Q, E", "The turn." },
    { "1 to 9", "Weights, by name." },
    { "G", "Call with the stone, or the broom." },
    { "Enter", "Take the skip’s call." },
    { "Space", "Hold, and let go as white meets gold. Hold to sweep. Press to skip a stone." },
    { "F", "Fast-forward." },
    { "V, Z", "The view, and its zoom from above." },
    { "C, O", "Coach lines, and the opponent’s thinking." },
    { "T, I", "Tune the ice, and share." },
    { "R, M", "Restart, and mute." },
    { "Esc, F11", "The menu, and full screen." },
  },
  pad = {
    title = "With a gamepad",
    { "Stick", "Move the pale stone, or the broom." },
    { "LB, RB", "Draw, Tap or Takeout. With the broom, the weight." },
    { "LT, RT", "Weights, by name." },
    { "← →", "The turn." },
    { "A", "Hold, and let go as white meets gold. Hold to sweep. Press to skip a stone." },
    { "X", "Take the skip’s call, or fast-forward." },
    { "B", "Call a throw off." },
    { "Y, R3", "Coach lines, and the opponent’s thinking." },
    { "L3", "The view." },
    { "Back", "Tune the ice." },
    { "Start", "The menu, where Throw can be set to a stroke of the stick." },
  },
}

return pages
