-- The backdrop: a sky, hills, water and far lanterns. It is measured in dots, two to a cell.

local ZENITH, DUSK, HILLS = "#070a22", "#56366a", "#0d1028"
local SHALLOWS, DEEPS = "#1c2250", "#060a1e"
local MOONLIGHT, FLAME = "#f0ecd0", "#ffb050"
local CELLS_PER_STAR = 28
local RIDGE = Noise.new(11):with_scale(18)

local lake = {}

---A number from 0 to 1 that is always the same for a pair, since `draw` keeps no state.
---@param a integer
---@param b integer
---@return number
function lake.chance(a, b)
  return math.hash(a, b) % 1000 / 1000
end

---@param frame Frame
---@param horizon integer A row of cells.
local function draw_stars(frame, horizon)
  for star = 1, frame:width() * horizon // CELLS_PER_STAR do
    local x, y = lake.chance(star, 1) * frame:width(), lake.chance(star, 2) ^ 2 * horizon
    local twinkle = 0.6 + 0.35 * math.sin(frame:time() * (0.5 + lake.chance(star, 3)) + star)
    frame:put(x, y, star % 9 == 0 and "+" or "·", Color.mix(DUSK, MOONLIGHT, twinkle))
  end
end

---@param frame Frame
---@param shore integer A row of dots.
local function draw_moon(frame, shore)
  local dots = frame:canvas("half-block")
  local radius = math.min(shore // 5, frame:width() // 18)
  local moon = vec2(frame:width() * 9 // 10, math.max(shore // 5, radius + 3))
  local bite = moon + vec2(-0.6, -0.3) * radius
  dots:shade(moon.x - radius, moon.y - radius, radius * 2 + 1, radius * 2 + 1, function(x, y)
    if radius > 2 and moon:distance(x, y) < radius + 0.4 and bite:distance(x, y) > radius * 0.9 then
      return MOONLIGHT
    end
  end)
  -- Its path on the water widens and fades toward the viewer.
  local depth = frame:height() * 2 - shore
  for down = 1, depth, 2 do
    local sway = math.sin(frame:time() + down * 1.7)
    local half = 1 + lake.chance(down, 4) * (2 + down / 8)
    local color = Color.mix(lake.water(down / depth), MOONLIGHT, 0.3 * (1 - down / depth) ^ 2)
    dots:fill(moon.x - half + sway * 1.5, shore + down, half * 2, 1, color)
  end
end

---@param nearness number From 0 at the horizon to 1 at the bottom of the screen.
---@return Color
function lake.water(nearness)
  return Color.mix(SHALLOWS, DEEPS, nearness ^ 0.6)
end

---@param frame Frame
---@param horizon integer A row of cells.
---@param risen integer How many lanterns drift up from the far shore.
function lake.draw(frame, horizon, risen)
  local width, height, time = frame:width(), frame:height(), frame:time()
  for y = 0, height - 1 do
    local color = y < horizon and Color.mix(ZENITH, DUSK, ((y + 1) / horizon) ^ 2)
      or lake.water((y - horizon) / (height - horizon))
    frame:fill(0, y, width, 1, color)
  end
  draw_stars(frame, horizon)

  local dots, shore = frame:canvas("half-block"), horizon * 2
  for x = 0, width - 1 do
    local rise = math.floor(RIDGE:at(x, 0) ^ 2 * shore * 0.55) + 1
    dots:fill(x, shore - rise, 1, rise, HILLS)
    dots:fill(x, shore, 1, rise // 2, Color.mix(HILLS, SHALLOWS, 0.45))
  end
  draw_moon(frame, shore)

  for n = 1, risen do
    local climb = (lake.chance(n, 5) + time * (0.01 + 0.02 * lake.chance(n, 6))) % 1
    local x = lake.chance(n, 7) * width + math.sin(time * 0.4 + n) * 2
    dots:plot(x, shore * (1 - climb), Color.mix(FLAME, DUSK, climb * 0.8))
  end
end

return lake
