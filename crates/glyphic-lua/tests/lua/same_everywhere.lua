-- Shows all that Lua leaves to the machine: the order of keys, addresses, pivots, and the last bit.

local set, orders = {}, 0

---@param sum integer
---@param value any
---@return integer
local function mixed(sum, value)
  for _, byte in ipairs({ tostring(value):byte(1, -1) }) do
    sum = (sum * 31 + byte) % 1000000007
  end
  return sum
end

function update()
  for index = 1, 20 do
    local keys = { {}, function() return index end, coroutine.create(print), Timer.new(1), ("k"):rep(index * 90) }
    set[keys[math.random(#keys)]] = index
    set["key" .. math.random(50)], set[math.random() * 100], set[string.len] = index, index, index
  end
  -- collect here
  for key, value in pairs(set) do
    orders = mixed(orders, value)
    if math.random() < 0.6 then
      set[key] = nil
    end
  end
end

---@param frame Frame
function draw(frame)
  local ties, maths = {}, 0
  for index = 1, 600 do
    ties[index] = { rank = (index * index) % 3 + index // 590, index = index }
    local x = index * 0.37
    for _, y in ipairs({ math.sin(x), math.cos(x), math.tan(x), math.exp(x / 9), math.log(x), x ^ 1.7, x % 0.3 }) do
      maths = mixed(maths, ("%a"):format(y + math.atan(x, 3) + math.asin(1 / index) + math.log(x, 10)))
    end
  end
  table.sort(ties, function(one, other) return one.rank < other.rank end)

  frame:print(0, 0, table.concat({
    "pairs " .. orders,
    "sort " .. ties[1].index .. " " .. ties[300].index .. " " .. ties[600].index,
    "maths " .. maths,
    "names " .. tostring(set) .. " " .. tostring(ties) .. " " .. ("%p"):format(mixed),
    "random " .. math.random(1000000),
    "numbers " .. 0 / 0 .. " " .. -(0 / 0) .. " " .. ("%5.1f %g"):format(0 / 0, 1e15) .. " " .. tonumber("0.1e-5"),
  }, "\n"))
end
