-- A wireframe, through a camera.

local cube = Mesh.cuboid(-1, -1, -1, 1, 1, 1)
local camera = Camera.new(-5, 0, 2, 0):looking_at(0, 0, 0)

---@param frame Frame
function draw(frame)
  local time = frame:time()
  local turn = Affine3.from_rotation_z(time) * Affine3.from_rotation_x(time / 3)
  wire.Scene.new(camera):draw(frame, function(painter)
    painter:mesh(cube, turn, "light-cyan")
    painter:mesh(Mesh.ring(2.6, 40), Affine3.from_rotation_y(math.sin(time) / 3), "light-magenta")
  end)
end
