-- A best score, and a table, that are there the next time.

local ROUND_SECONDS = 5

local round = Timer.stopped(ROUND_SECONDS)
local taps, best, history = 0, 0, {}

---@param ctx Context
function setup(ctx)
  best = ctx:load("best", 0)
  history = ctx:load("history", {})
end

---@param ctx Context
function update(ctx)
  if ctx:pressed({ "space", "mouse-left" }) then
    if not round:is_running() then
      round:restart()
      taps = 0
    end
    taps = taps + 1
  end

  if round:update() then
    best = ctx:store_best("best", taps)
    history = { taps, table.unpack(history, 1, math.min(#history, 7)) }
    ctx:store("history", history)
  end
end

---@param frame Frame
function draw(frame)
  frame:print(2, 1, "Press Space or tap, as fast as you can: " .. taps, "white")
  Bar.new(round:remaining(), ROUND_SECONDS):draw(frame, 2, 3, 40, 1)
  frame:print(2, 5, "Best: " .. best, "yellow")
  frame:print(2, 6, "Last: " .. table.concat(history, ", "))
end
