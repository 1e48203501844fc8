-- Fireworks: a timer, and particles.

local sparks = Particles.new()
local fuse = Timer.repeating(0.5)

---@param at Point
local function burst(at)
  local color = Color.hsv(math.random(), 0.7, 1)
  sparks:emit(at, Burst.new(90):with_colors("white", color):with_speed(45):with_gravity(8):with_seconds(1.5))
end

---@param ctx Context
function update(ctx)
  local size = ctx:size()
  if fuse:update() then
    burst(vec2(math.random(size.width), math.random(size.height) * 0.7))
  end
  if ctx:pressed("mouse-left") then
    burst(ctx:pointer() or size:center())
  end
  sparks:update()
end

---@param frame Frame
function draw(frame)
  sparks:draw(frame)
end
