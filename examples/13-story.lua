-- A scene that takes time, written top to bottom as a coroutine.

local LINES = { "The lighthouse has been dark for a week.", "Tonight, somebody lit it.", "It wasn't you." }

local shown = ""

---@param seconds number
local function wait(seconds)
  for _ = 1, seconds * TICKS_PER_SECOND do
    coroutine.yield()
  end
end

local scene = coroutine.wrap(function()
  while true do
    for _, line in ipairs(LINES) do
      shown = ""
      for _, letter in ipairs(chars(line)) do
        shown = shown .. letter
        wait(0.05)
      end
      wait(1.5)
    end
  end
end)

function update()
  scene()
end

---@param frame Frame
function draw(frame)
  frame:print_centered(frame:height() // 2, shown, "white")
end
