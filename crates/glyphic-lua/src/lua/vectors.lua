-- The operators of points, vectors, sizes and rectangles.

local private = ...
local metatables, getmetatable, setmetatable, type = private.metatables, getmetatable, setmetatable, type
local Point, Vec3 = metatables.Point, metatables.Vec3

---A vector's parts. A number stands for itself on every axis, and a list for x, y and z.
---@param value any
---@return number, number, number
local function parts(value)
  if type(value) == "number" then
    return value, value, value
  elseif type(value) ~= "table" or not (value.x or value[1]) then
    local class = type(value) == "table" and getmetatable(value)
    local found = type(class) == "table" and rawget(class, "__name") or type(value) .. " value"
    private.fail("a vector works with a number or another vector, and not with a " .. found)
  end
  return value.x or value[1], value.y or value[2], value.z or value[3] or 0
end

---@param operate fun(left: number, right: number): number
---@return fun(left: any, right: any): table
local function by_axis(operate)
  return function(left, right)
    local left_x, left_y, left_z = parts(left)
    local right_x, right_y, right_z = parts(right)
    local x, y = operate(left_x, right_x), operate(left_y, right_y)
    if getmetatable(left) == Vec3 or getmetatable(right) == Vec3 then
      return setmetatable({ x = x, y = y, z = operate(left_z, right_z) }, Vec3)
    end
    return setmetatable({ x = x, y = y }, Point)
  end
end

for _, class in ipairs({ Point, Vec3 }) do
  class.__add = by_axis(function(left, right) return left + right end)
  class.__sub = by_axis(function(left, right) return left - right end)
  class.__mul = by_axis(function(left, right) return left * right end)
  class.__div = by_axis(function(left, right) return left / right end)
  class.__idiv = by_axis(function(left, right) return left // right end)
  class.__unm = function(vector) return 0 - vector end
end

for name, fields in pairs({
  Point = { "x", "y" },
  Vec3 = { "x", "y", "z" },
  Size = { "width", "height" },
  Rect = { "x", "y", "width", "height" },
}) do
  metatables[name].__eq = function(left, right)
    if type(left) ~= type(right) then
      return false
    end
    for index = 1, #fields do
      if left[fields[index]] ~= right[fields[index]] then
        return false
      end
    end
    return true
  end

  metatables[name].__tostring = function(value)
    local text = tostring(value[fields[1]])
    for index = 2, #fields do
      text = text .. ", " .. tostring(value[fields[index]])
    end
    return "(" .. text .. ")"
  end
end

---@param x number
---@param y number
---@return Point
function vec2(x, y)
  if type(x) ~= "number" or type(y) ~= "number" then
    private.fail("vec2 wants two numbers")
  end
  return setmetatable({ x = x, y = y }, Point)
end

---@param x number
---@param y number
---@param z number
---@return Vec3
function vec3(x, y, z)
  if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
    private.fail("vec3 wants three numbers")
  end
  return setmetatable({ x = x, y = y, z = z }, Vec3)
end
