-- A colour for every cell, from its place and the time.

local sin = math.sin
local SHADES = chars(" ░▒▓")

---@param frame Frame
function draw(frame)
  local time = frame:time()
  for y = 0, frame:height() - 1 do
    for x = 0, frame:width() - 1 do
      local wave = sin(x / 11 + time) + sin(y / 5 - time) + sin((x + 2 * y) / 17 + time / 2)
      local hue = wave / 6 + time / 20
      local shade = SHADES[math.floor(wave * 4) % #SHADES + 1]
      frame:put(x, y, shade, Color.hsv(hue + 0.05, 0.7, 1), Color.hsv(hue, 0.9, 0.7))
    end
  end
end
