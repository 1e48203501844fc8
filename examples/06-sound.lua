-- Sound effects from a few numbers each.

local KEYS = chars("asdfghjk")
-- Semitones above middle C.
local SCALE = { 0, 2, 4, 5, 7, 9, 11, 12 }
local MIDDLE_C = 261.63
local KEY_WIDTH = 6

---@param index integer
---@return Rect
local function key_area(index)
  return Rect.new(2 + (index - 1) * KEY_WIDTH, 4, KEY_WIDTH - 1, 7)
end

local glows = { 0, 0, 0, 0, 0, 0, 0, 0 }

---@param ctx Context
function update(ctx)
  local tap = ctx:pressed("mouse-left") and ctx:pointer()
  for index, key in ipairs(KEYS) do
    glows[index] = glows[index] * 0.92
    if ctx:pressed(key) or tap and key_area(index):contains(tap) then
      glows[index] = 1
      ctx:play(Sound.new(MIDDLE_C * 2 ^ (SCALE[index] / 12), 0.6, "triangle", 0.4))
    end
  end
end

---@param frame Frame
function draw(frame)
  frame:print(2, 2, "Press or tap the keys")
  for index, key in ipairs(KEYS) do
    local area = key_area(index)
    frame:fill(area, Color.mix("white", "light-magenta", glows[index]))
    frame:print(area.x + 2, area:bottom() - 2, key:upper(), "black")
  end
end
