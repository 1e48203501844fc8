-- Fight down through a dungeon. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
local RESTART = Action.new({ "r", "pad-north" })
local FLOORS = 3
local HEALTH = 12
local SIGHT = 9
-- Two glyphs, which make a tile square, and their colours.
local LOOKS = {
  ["#"] = { "▓▓", "light-grey", "dark-grey" },
  [">"] = { ">>", "white", "blue" },
  ["!"] = { "♥ ", "light-red", "#605040" },
  ["."] = { "· ", "light-grey", "#605040" },
}
-- The tiles that can be walked on, and seen past.
local OPEN = ".!>"

options = Options.new(TITLE):with_touch_stick()

local map, sight, light, camera, hero, goblins, wounds, floor
local hints = Hints.new({ Hint.direction("move"), Hint.new(RESTART, "restart") })
hints:with_pause(PauseMenu.new())

local function descend()
  floor = floor + 1
  local layout = Rooms.new():generate(38, 22)
  local places = layout:floors()
  ---@return Point
  local function free_place()
    return table.remove(places, math.random(#places))
  end

  map, hero, goblins = layout:to_map(".", "#"), free_place(), {}
  for index = 1, 3 * floor do
    goblins[index] = free_place()
  end
  map:set(free_place(), "!")
  map:set(free_place(), "!")
  map:set(map:distances({ hero }, "four", OPEN):farthest() or hero, ">")

  sight = Sight.new(map:size())
  light = Lighting.new(map:size()):with_ambient("#404870")
  camera = Camera2d.new():with_bounds(map:size())
end

---@param at Point
---@return integer? index
local function goblin_at(at)
  for index, goblin in ipairs(goblins) do
    if goblin == at then
      return index
    end
  end
end

---@param ctx Context
---@param to Point
local function take_turn(ctx, to)
  if goblin_at(to) then
    table.remove(goblins, goblin_at(to))
    ctx:play(Sound.HIT)
  elseif map:is(to, ">") then
    ctx:play(Sound.JUMP)
    return descend()
  elseif map:is(to, "!") then
    map:set(to, ".")
    wounds, hero = 0, to
    ctx:play(Sound.COIN)
  elseif map:is(to, ".") then
    hero = to
  end

  -- One search serves all the goblins.
  local ways = map:distances({ hero }, "four", OPEN)
  for index, at in ipairs(goblins) do
    local step = ways:step_from(at) or at
    if step == hero then
      wounds = wounds + math.random(3)
      camera:shake(0.5, 0.2)
    elseif sight:sees(at) and not goblin_at(step) then
      goblins[index] = step
    end
  end
end

---@param x integer
---@param y integer
---@return boolean
local function is_clear(x, y)
  return not map:is(x, y, "#")
end

function setup()
  wounds, floor = 0, 0
  descend()
end

---This runs 60 times a second, but the goblins move only when the hero does.
---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return -- The game is paused.
  end
  local step = ctx:step()
  if ctx:pressed(RESTART) then
    setup()
  elseif step and wounds < HEALTH and floor <= FLOORS then
    take_turn(ctx, hero + step)
  end

  sight:look(hero, SIGHT, is_clear)
  light:shine_for(sight, { Lamp.new(hero, SIGHT, "#ffc070") }, is_clear)
  camera:follow(hero)
end

---@param frame Frame
function draw(frame)
  local view = camera:view(frame:bounds():inset(0, 1))
  view:draw(frame, function(x, y)
    if sight:remembers(x, y) then
      local glyphs, fg, bg = table.unpack(LOOKS[map:get(x, y)])
      return glyphs, light:lit(x, y, fg), light:lit(x, y, bg)
    end
  end)
  for _, goblin in ipairs(goblins) do
    if sight:sees(goblin) then
      view:put(frame, goblin, "g", "light-green")
    end
  end
  view:put(frame, hero, "@", "white")

  Bar.new(HEALTH - wounds, HEALTH):with_color("red"):draw(frame, 0, 0, 20, 1, "Health")
  frame:print(22, 0, "Floor " .. math.min(floor, FLOORS) .. " of " .. FLOORS, "yellow")
  if wounds >= HEALTH then
    notice(frame, view:area(), "You died", "The goblins got you.")
  elseif floor > FLOORS then
    notice(frame, view:area(), "You won!", "You are through the dungeon.")
  end
  hints:draw(frame)
end
