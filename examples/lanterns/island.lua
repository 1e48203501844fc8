-- Draws a puzzle by lantern light, in square dots, as large as the screen allows.

local Puzzle = require "puzzle"
local lake = require "lake"

-- Dots to a tile's side, largest first. The art is drawn at 6 and at 8, and stretched for the rest.
local SCALES = { 16, 12, 8, 6, 5, 4, 3 }
-- Light has a finer grid than the tiles, so that shadows have edges.
local FINE = 5
-- Tiles of water around the island that light can reach.
local MARGIN = 3
local REACH, REACH_AT_HOME = 3.4, 4
local MOONLIGHT, KEEPERS_GLOW = "#465288", "#58504a"
local PAVING, MOSS, ROCK, RIPPLE = "#908a84", "#648860", "#606888", "#8890a0"

local ART = {}
for _, size in ipairs({ 6, 8 }) do
  ART[size] = {}
  for _, name in ipairs({ "keeper", "lantern", "rock" }) do
    ART[size][name] = Sprite.read("art/" .. name .. "-" .. size .. ".sprite"):frame(1)
  end
end

local island = {}

---Where a puzzle lies in an area: its top left corner in dots, and the dots to a tile.
---@param puzzle Puzzle
---@param area Rect
---@return Point corner
---@return integer scale
function island.fit(puzzle, area)
  local tiles, scale = puzzle.map:size(), SCALES[#SCALES]
  for _, size in ipairs(SCALES) do
    if tiles.width * size <= area.width and tiles.height * size <= area.height * 2 then
      scale = size
      break
    end
  end
  local spare = vec2(area.width - tiles.width * scale, area.height * 2 - tiles.height * scale)
  return (vec2(area.x, area.y * 2) + spare / 2):floor(), scale
end

---@param piece Piece
---@return Point
local function on_light_grid(piece)
  return (piece.shown + vec2(MARGIN + 0.5, MARGIN + 0.5)) * FINE
end

---@param puzzle Puzzle
---@param time number
---@return Lighting
local function shine(puzzle, time)
  local keeper = on_light_grid(puzzle.keeper)
  local lamps = { Lamp.new(keeper, 1.6 * FINE, KEEPERS_GLOW) }
  for n, lantern in ipairs(puzzle.lanterns) do
    local reach = lantern.at == lantern.home and REACH_AT_HOME or REACH
    local flicker = 1 + 0.04 * math.sin(time * 7 + n * 2) + 0.03 * math.sin(time * 11 + n)
    table.insert(lamps, Lamp.new(on_light_grid(lantern), reach * FINE, lantern.color):with_strength(flicker))
  end
  local map = puzzle.map
  local lighting = Lighting.new((map:width() + MARGIN * 2) * FINE, (map:height() + MARGIN * 2) * FINE)
    :with_ambient(MOONLIGHT)
  lighting:shine(lamps, function(x, y)
    -- Only a rock's core stops light, so that its flanks catch some.
    local is_core = x % FINE > 0 and x % FINE < FINE - 1 and y % FINE > 0 and y % FINE < FINE - 1
    return not (is_core and map:is(x // FINE - MARGIN, y // FINE - MARGIN, Puzzle.ROCK))
  end)
  return lighting
end

---@param map Map
---@param x integer
---@param y integer
---@return boolean
local function is_land(map, x, y)
  return map:is(x, y, Puzzle.PAVING) or map:is(x, y, Puzzle.ROCK)
end

---The colour of a dot of the island by day, unless it is water.
---@param map Map
---@param x integer
---@param y integer
---@param scale integer
---@return Color?
local function ground(map, x, y, scale)
  local column, row, across, down = x // scale, y // scale, x % scale, y % scale
  if not is_land(map, column, row) then
    local is_bank = down < scale / 4 and is_land(map, column, row - 1)
    return is_bank and Color.scaled(PAVING, 0.35) or nil
  end
  local grain = lake.chance(x, y)
  local is_joint = across == scale - 1 or down == scale - 1
  if is_joint then
    return Color.scaled(grain < 0.3 and MOSS or PAVING, 0.66)
  end
  return Color.scaled(PAVING, 0.82 + 0.12 * lake.chance(column, row) + 0.06 * grain)
end

---Stretches a picture over a tile.
---@param dots Canvas
---@param at Point
---@param scale integer
---@param grid Grid
---@param paint fun(color: Color, x: integer, y: integer): Color
local function stamp(dots, at, scale, grid, paint)
  local ratio = grid:width() / scale
  dots:shade(at.x, at.y, scale, scale, function(x, y)
    local cell = grid:get((x - at.x + 0.5) * ratio, (y - at.y + 0.5) * ratio)
    return not cell:is_transparent() and paint(cell:fg(), x, y) or nil
  end)
end

---Grey paper takes the dye, and white stays nearly white, like a flame behind it.
---@param paper Color
---@param dye Color
---@return Color
local function dyed(paper, dye)
  local brightness = Color.luma(paper) / 255
  return brightness > 0.9 and Color.mix(dye, "white", 0.7) or Color.scaled(dye, brightness * 1.3)
end

---Marks the corners of a home. They shine by themselves, so that a home can be found in the dark.
---@param dots Canvas
---@param at Point
---@param scale integer
---@param color Color
local function draw_home(dots, at, scale, color)
  local last, arm = scale - 2, scale // 4
  dots:shade(at.x, at.y, last + 1, last + 1, function(x, y)
    local across, down = math.min(x - at.x, at.x + last - x), math.min(y - at.y, at.y + last - y)
    return math.min(across, down) == 0 and math.max(across, down) <= arm and color or nil
  end)
end

---@param frame Frame
---@param puzzle Puzzle
---@param area Rect
function island.draw(frame, puzzle, area)
  local corner, scale = island.fit(puzzle, area)
  local map, time, dots = puzzle.map, frame:time(), frame:canvas("half-block")
  local lighting, pictures = shine(puzzle, time), ART[scale % 8 == 0 and 8 or 6]
  local origin, ratio = corner - vec2(MARGIN, MARGIN) * scale, FINE / scale

  ---@param color Color
  ---@param x integer
  ---@param y integer
  ---@return Color
  local function lit(color, x, y)
    return lighting:lit_smoothly((x - origin.x + 0.5) * ratio, (y - origin.y + 0.5) * ratio, color)
  end

  local unlit = lighting:brightness(0, 0)
  local lit_area = Rect.new(origin.x, corner.y, (map:width() + MARGIN * 2) * scale, (map:height() + MARGIN) * scale)
  dots:shade(lit_area, function(x, y)
    local color = ground(map, x - corner.x, y - corner.y, scale)
    if color then
      return lit(color, x, y)
    end
    -- Water shows light only on the crests of its ripples.
    if y % 2 == 0 and math.sin(x * 0.5 + y * y + time * 1.5) > -0.2 then
      local glow = lighting:brightness((x - origin.x) * ratio, (y - origin.y) * ratio) - unlit
      return glow > 0.02 and lit(RIPPLE, x, y) or nil
    end
  end)

  for _, rock in ipairs(map:find(Puzzle.ROCK)) do
    stamp(dots, corner + rock * scale, scale, pictures.rock, function(color, x, y)
      -- Mostly unlit, so that it stands out from bright paving.
      return Color.mix(Color.scaled(ROCK, Color.luma(color) / 255), lit(color, x, y), 0.12)
    end)
  end
  for _, lantern in ipairs(puzzle.lanterns) do
    if lantern.home then
      draw_home(dots, corner + lantern.home * scale, scale, Color.scaled(lantern.color, 1 + 0.15 * math.sin(time * 3)))
    end
  end
  for _, lantern in ipairs(puzzle.lanterns) do
    local at = (corner + lantern.shown * scale):round()
    stamp(dots, at, scale, pictures.lantern, function(color) return dyed(color, lantern.color) end)
  end
  local keeper = pictures.keeper
  local at = (corner + puzzle.keeper.shown * scale):round()
  stamp(dots, at, scale, puzzle.faces_left and keeper:flipped() or keeper, function(color, x, y)
    return Color.mix(color, lit(color, x, y), 0.4)
  end)
end

return island
