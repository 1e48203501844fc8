-- Painting on a grid that outlasts the frame, with a mouse or a finger.

local paper = Grid.new(300, 150)
local last

---@param ctx Context
function update(ctx)
  local pointer = ctx:held("mouse-left") and ctx:pointer()
  if pointer then
    -- A quick stroke skips cells, so join them.
    paper:line(last or pointer, pointer, "█", Color.hsv(ctx:time() / 4, 0.7, 1))
  end
  last = pointer
end

---@param frame Frame
function draw(frame)
  frame:print_centered(1, "Drag to paint", "dark-grey")
  frame:blit(0, 0, paper)
end
