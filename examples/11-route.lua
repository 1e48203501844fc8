-- The shortest way through a maze, to wherever the pointer is.

local maze = Maze.new():with_loops(0.3):generate(39, 23):to_map(".", "#")
local camera = Camera2d.new():with_bounds(maze:size())
local START = vec2(1, 1)
local goal = vec2(37, 21)

---@param ctx Context
function update(ctx)
  local pointer = ctx:pointer()
  local tile = pointer and camera:view(ctx:size()):tile_at(pointer)
  if tile and maze:is(tile, ".") then
    goal = tile
  end
end

---@param frame Frame
function draw(frame)
  local view = camera:view(frame:bounds())
  view:draw(frame, function(x, y) return maze:is(x, y, "#") and "#304070" or nil end)
  for step, at in ipairs(maze:route(START, goal, "four", ".") or {}) do
    view:put(frame, at, Color.hsv(step / 150 - frame:time() / 4, 0.6, 1))
  end
  view:put(frame, START, "()", "white")
end
