-- Drawing finer than a cell, in braille dots.

local POINTS = 400

---@param frame Frame
function draw(frame)
  local canvas = frame:canvas("braille")
  local size, time = canvas:size(), frame:time()
  local radius = math.min(size.width, size.height) * 0.45

  local last
  for index = 0, POINTS do
    local turn = index / POINTS * 2 * math.pi
    local dot = size:center() + vec2(math.sin(3 * turn + time), math.sin(4 * turn)) * radius
    canvas:line(last or dot, dot, Color.hsv(index / POINTS, 0.6, 1))
    last = dot
  end
end
