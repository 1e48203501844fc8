-- Collect coins. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
-- Cells a second. Cells are twice as tall as they are wide.
local SPEED = vec2(24, 12)

options = Options.new(TITLE):with_touch_stick()

local player, coin
local score = 0
local hints = Hints.new({ Hint.direction("move") }):floating():with_pause(PauseMenu.new())

---@param ctx Context
function setup(ctx)
  player = ctx:size():center()
  coin = player + { 12, 0 }
end

---This runs 60 times a second.
---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return -- The game is paused.
  end

  -- The arrows, WASD, a gamepad and the touch stick all give the direction.
  player = player + ctx:direction() * SPEED * DT
  local field = Rect.new(ctx:size()):inset(1, 1)
  player.x = math.max(1, math.min(player.x, field.width))
  player.y = math.max(1, math.min(player.y, field.height))

  local caught = player:distance(coin) < 1.5
  if caught then
    score = score + 1
    ctx:play(Sound.COIN)
  end
  if caught or not field:contains(coin) then
    coin = vec2(ctx:rng():range(1, field.width), ctx:rng():range(1, field.height))
  end
end

---Every frame starts blank.
---@param frame Frame
function draw(frame)
  frame:border(frame:bounds(), "double", "cyan")
  frame:print_centered(0, " " .. TITLE .. "   Coins: " .. score .. " ", "white")
  frame:put(coin, "$", "yellow")
  frame:put(player, "@", "light-green")
  hints:draw(frame)
end
