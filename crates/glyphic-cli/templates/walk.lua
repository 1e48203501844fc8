-- Find the ghost in a village. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
-- Each character is a tile: `#` a wall, `B` a bakery, `T` a tower and `,` grass.
local MAP = [[
  #############
  #,,,....BB,,#
  #,TT....BB,,#
  #,TT........#
  #...........#
  #.....,,..#.#
  #,,,..,,..#.#
  #############]]
local GHOST = [[
 .-.
(o o)
| O |
'~~~']]
-- In metres.
local HEIGHTS = { ["#"] = 2.5, B = 3.5, T = 6 }
local ROOF = 3
local HAUNTS = { { 6, 4 }, { 11, 6 }, { 1, 1 }, { 11, 1 } }

options = Options.new(TITLE):with_touch_stick():with_adaptive_resolution()

local map = TileMap.from_text(MAP, 3, function(glyph)
  if not HEIGHTS[glyph] then
    return Tile.ground(glyph)
  end
  -- A crown is room above the walls, here for a roof.
  return Tile.wall(HEIGHTS[glyph], glyph):with_crown(glyph == "#" and 0 or ROOF)
end)
local player = Walker.new(map:center_of(6, 6), -math.pi / 2)
local ghost = Billboard.new(1.7):with_drawing("front", Sprite.from_text(GHOST, "white"))
local found = 0
local hints = Hints.new({ Hint.direction("walk"):with_name("keyboard", "WASD"), Hint.drag("look") })
hints:with_pause(PauseMenu.new())

-- How each kind of tile looks. Walls are drawn on in metres.
local materials = {}

---@param material string
---@param wall Wall
function materials.wall(material, wall)
  local across, up = { 0, wall:width() }, { 0, wall:height() }
  wall:fill(material == "#" and "#b05838" or "#e8d0a0")
  wall:bricks(across, up, 0.4, "#603020")
  wall:outline("black")
  if material ~= "#" then
    wall:roof(ROOF, { "^" }, { "yellow", "red" }, "black")
  end
  if material == "B" then
    wall:text(across, 2.6, "BAKERY", "white", "red")
  end
end

---@param material string
---@param spot Spot
---@return string glyph, Color fg, Color bg
function materials.ground(material, spot)
  if material == "," then
    return spot:scatter(0.3, { "\\|/", '"' }) or " ", "light-grey", "green"
  end
  return spot:joints(1) or " ", "light-grey", "dark-grey"
end

---@return Point
local function haunt()
  return map:center_of(HAUNTS[found % #HAUNTS + 1])
end

---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return -- The game is paused.
  end
  player:update(ctx, map)
  if player:position():distance(haunt()) < 1.5 then
    found = found + 1
    ctx:play(Sound.new(300, 0.6, "sine", 0.4):with_slide(900))
  end
end

---@param frame Frame
function draw(frame)
  raycast.Scene.new(map, player:camera()):draw_with(frame, materials, function(painter)
    painter:billboard(ghost, haunt())
  end)
  frame:print_centered(0, " Ghosts found: " .. found .. " ", "white", "black")
  hints:draw(frame)
end
