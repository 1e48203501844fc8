-- An animated sprite that turns to face its way. `Sprite.read` takes the same text from a file.

local crab = Sprite.parse([[
  glyphic-sprite 1
  frame 180
  ink light-red
  |  oo V
  |<####'
  | /||\
  frame 180
  ink light-red
  |  oo Y
  |<####'
  | |/\|
]])
local SPEED = 12

local walk = Animation.new()
local x, way = 4, 1

---@param ctx Context
function update(ctx)
  x = x + way * SPEED * DT
  if x > ctx:size().width - crab:size().width then way = -1 end
  if x < 0 then way = 1 end
  walk:set_flipped(way < 0)
  walk:update()
end

---@param frame Frame
function draw(frame)
  local ground = frame:height() // 2 + 2
  frame:fill(0, ground, frame:width(), frame:height(), "░", "yellow", "brown")
  walk:draw(frame, x, ground - crab:size().height, crab)
end
