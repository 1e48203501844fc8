-- A generated cave, and what can be seen in it.

options = Options.new("Cave"):with_touch_stick()

local layout = Caves.new():generate(90, 60)
local floors = layout:floors()
local hero = floors[#floors // 2]
local sight = Sight.new(layout:size())
local camera = Camera2d.new():with_bounds(layout:size())

---@param ctx Context
function update(ctx)
  local step = ctx:step()
  if step and layout:is_floor(hero + step) then
    hero = hero + step
  end
  sight:look(hero, 12, function(x, y) return layout:is_floor(x, y) end)
  camera:follow(hero)
end

---@param frame Frame
function draw(frame)
  local view = camera:view(frame:bounds())
  view:draw(frame, function(x, y)
    if sight:remembers(x, y) then
      return layout:is_floor(x, y) and ". " or "▓▓", sight:sees(x, y) and "#e0b070" or "#303850"
    end
  end)
  view:put(frame, hero, "@", "white")
end
