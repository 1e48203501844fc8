-- Calls every binding with seeded mixtures of awkward values, and of what other calls have returned.

local TRIES = 60
local SKIPPED = { _G = true, string = true, table = true, utf8 = true, coroutine = true, math = true }
-- These end the game, or stop it for an answer.
local LEFT_OUT = { quit = true, save_file = true }

local rng = Rng.new(1)
local nested = {}
nested[1] = nested
local numbers = { 0, 1, -1, 2, 3, 7, 0.5, 2 ^ 31, -2 ^ 31, math.mininteger, 0 / 0, math.huge }
local others = { "", "#", "red", "four", "braille", "left", "front", "\255", true, {}, { 1, 2 }, { { 1, 2 } }, nested }
others[#others + 1] = function() return 1 end

local calls, made = {}, {}
local function add_class(name, class)
  for key, member in pairs(class) do
    if type(member) == "function" and not LEFT_OUT[key] then
      calls[#calls + 1] = { name = name .. "." .. key, run = member, class = name }
    end
  end
end
for name, value in pairs(_G) do
  if type(value) == "table" and not SKIPPED[name] then
    add_class(name, value)
  end
end
table.sort(calls, function(one, other) return one.name < other.name end)

local function try(call, lent)
  local arguments = {}
  for index = 1, 9 do
    local kind = rng:range(1, 10)
    arguments[index] = kind <= 6 and rng:pick(numbers) or kind <= 8 and rng:pick(others) or kind == 9 and lent
      or made[rng:pick(calls).class]
  end
  if rng:chance(0.7) then
    arguments[1] = made[call.class] or lent
  end

  local worked, result = pcall(call.run, table.unpack(arguments, 1, 9))
  assert(worked or not tostring(result):find("the engine failed"), result)
  if worked and type(result) == "userdata" and not made[getmetatable(result)] then
    made[getmetatable(result)] = getmetatable(result) ~= "Frame" and result or nil
  end
end

local function try_some(lent, tick)
  for index = tick % 200 + 1, #calls, 200 do
    for _ = 1, TRIES do
      try(calls[index], lent)
    end
  end
end

function update(ctx)
  try_some(ctx, ctx:tick())
  if ctx:tick() == 400 then
    print(#calls > 500 and "done")
  end
end

function draw(frame)
  try_some(frame, frame:tick())
end
