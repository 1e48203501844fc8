-- Fly through rings. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
-- Lengths are metres. The flight goes along x; y is to the right, and z is up.
local RADIUS = 2.5
local GAP = 24
local SPEED = 14
local STEERING = 8

options = Options.new(TITLE):with_touch_stick()

-- A ring lies flat, so stand it up. `Mesh.read` loads a mesh from a model file.
local ring = Mesh.ring(RADIUS, 24):transformed(Affine3.from_rotation_y(math.pi / 2))
local corners = { { -4, -4 }, { 4, -4 }, { 4, 4 }, { -4, 4 } }
local hill = Mesh.polygon(corners)
for _, corner in ipairs(corners) do
  hill = hill:with(Mesh.path({ corner, { 0, 0, 7 } }))
end

local position = vec3(0, 0, 5)
local next_ring, score = 1, 0
local hints = Hints.new({ Hint.direction("steer") }):floating():with_pause(PauseMenu.new())

---@param number integer
---@return Vec3 center
local function ring_place(number)
  local turn = number - 1
  return vec3(number * GAP, 5 * math.sin(turn), 5 + 2 * math.sin(turn * 1.7))
end

---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return -- The game is paused.
  end
  local steer = ctx:direction() * STEERING
  position = position + vec3(SPEED, steer.x, -steer.y) * DT
  position.z = math.max(position.z, 0.5)

  local center = ring_place(next_ring)
  if position.x >= center.x then
    local is_through = position:distance(center) < RADIUS
    score = is_through and score + 1 or 0
    next_ring = next_ring + 1
    ctx:play(is_through and Sound.COIN or Sound.HIT)
  end
end

---@param frame Frame
function draw(frame)
  wire.Scene.new(Camera.new(position, 0)):draw(frame, function(painter)
    for number = next_ring - 1, next_ring + 4 do
      local center = ring_place(number)
      painter:mesh(ring, center, number == next_ring and "yellow" or "cyan")
      painter:mesh(hill, { center.x, -14 }, "light-green")
      painter:mesh(hill, { center.x, 14 }, "light-green")
    end
  end)
  frame:put(frame:size():center(), "+", "white")
  frame:print_centered(0, TITLE .. "   Rings in a row: " .. score, "white")
  hints:draw(frame)
end
