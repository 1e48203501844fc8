-- Live reload, as a merge of three worlds: the game as it was first set up, the game as it is now, and
-- the new code freshly set up. What the game has changed stays. What only the files have changed is taken.

local private = ...
local debug = private.debug
local getinfo, getupvalue, setupvalue = debug.getinfo, debug.getupvalue, debug.setupvalue
local getmetatable, setmetatable = debug.getmetatable, debug.setmetatable
local upvalueid, upvaluejoin = debug.upvalueid, debug.upvaluejoin
local describe, held = private.describe, private.held
local insert, remove, math_type, sub = table.insert, table.remove, math.type, string.sub
local ipairs, next, rawequal, rawget, rawlen, rawset, type = ipairs, next, rawequal, rawget, rawlen, rawset, type

---Objects that are state once the game has changed them, however they were made.
local STATE_CLASSES = {
  BodyState = true, Log = true, Particles = true, Rng = true, Screens = true,
  Sight = true, TextField = true, Turns = true, Walker = true,
}

---A local that functions share.
---@class Variable
---@field owner function
---@field index integer
---@field name string With its file's.
---@field value any

---A world just after it was set up.
---@class Snapshot
---@field tables table<table, table> A copy of each table.
---@field variables table<lightuserdata, Variable>
---@field functions table<function, table<string, Variable>>

---@type Snapshot
local base

---@param value any
---@return boolean
local function is_games_function(value)
  return type(value) == "function" and sub(getinfo(value, "S").source, 1, 8) ~= "=glyphic"
    and getinfo(value, "S").what ~= "C"
end

---1 and 1.0 print differently, and a NaN that is unchanged is the same.
---@return boolean
local function is_same(left, right)
  if type(left) == "number" and type(right) == "number" then
    return math_type(left) == math_type(right) and (left == right or left ~= left and right ~= right)
  end
  return rawequal(left, right)
end

---Visits all that some values lead to, once each, and after each visit follows what is there then.
---@param roots any[]
---@param visit fun(value: table|function|userdata)
local function walk(roots, visit)
  local queue, seen = {}, {}
  local function add(value)
    local kind = type(value)
    if (kind == "table" or kind == "userdata" or kind == "function") and not seen[value] then
      seen[value] = true
      queue[#queue + 1] = value
    end
  end

  for _, root in ipairs(roots) do
    add(root)
  end
  while #queue > 0 do
    local value = remove(queue)
    if type(value) == "table" then
      visit(value)
      add(getmetatable(value))
      for key, field in next, value do
        add(key)
        add(field)
      end
    elseif type(value) == "userdata" then
      visit(value)
      add(held(value))
    elseif is_games_function(value) then
      visit(value)
      for index = 1, getinfo(value, "u").nups do
        add((select(2, getupvalue(value, index))))
      end
    end
  end
end

---@param world World
---@return Snapshot
local function snapshot(world)
  local taken = { tables = {}, variables = {}, functions = {} }
  walk({ world }, function(value)
    if type(value) == "table" then
      local copy = {}
      for key, field in next, value do
        copy[key] = field
      end
      taken.tables[value] = copy
    elseif type(value) == "function" then
      local info, variables = getinfo(value, "Su"), {}
      for index = 1, info.nups do
        local id, name, field = upvalueid(value, index), getupvalue(value, index)
        taken.variables[id] = taken.variables[id]
          or { owner = value, index = index, name = info.source .. ":" .. name, value = field }
        variables[name] = taken.variables[id]
      end
      taken.functions[value] = variables
    end
  end)
  return taken
end

---@param old userdata
---@param new userdata
---@return boolean
local function is_kept(old, new)
  local class, old_stamp, is_touched = describe(old)
  if class == "Map" then
    return old:size() == new:size()
  end
  return old_stamp == select(2, describe(new)) or is_touched and STATE_CLASSES[class] or false
end

---Finds what in the new world stands where something stood in the old.
---@param live World
---@param world World
---@param fresh Snapshot
---@return table twins For a new table, object or variable, the old one that stays in its place.
---@return table successors For an old function or object, the new one that takes its place.
local function match_up(live, world, fresh)
  local twins, successors, claimed, queue = {}, {}, {}, { { live, world } }

  local function pair_variables(old, new)
    if old and not twins[new] and not claimed[old] then
      twins[new], claimed[old] = old, true
      insert(queue, { old.value, new.value })
    end
  end

  local function pair(old, new)
    if type(old) ~= type(new) or rawequal(old, new) or claimed[old] or twins[new] then
      return
    elseif base.tables[old] and fresh.tables[new] and not private.is_library[old] then
      twins[new], claimed[old] = old, true
      insert(queue, { getmetatable(old), getmetatable(new) })
      for key, field in next, base.tables[old] do
        insert(queue, { field, fresh.tables[new][key] })
      end
    elseif base.functions[old] and fresh.functions[new] then
      successors[old], claimed[old] = new, true
      for name, variable in next, fresh.functions[new] do
        pair_variables(base.functions[old][name], variable)
      end
    elseif type(old) == "userdata" and describe(old) == describe(new) then
      claimed[old] = true
      if is_kept(old, new) then
        twins[new] = old
        insert(queue, { held(old), held(new) })
      else
        successors[old] = new
      end
    end
  end

  local done = 0
  local function drain()
    while queue[done + 1] do
      done = done + 1
      pair(queue[done][1], queue[done][2])
    end
  end

  drain()
  -- A local that has moved to another function is still known by its name.
  local unclaimed = {}
  for _, variable in next, base.variables do
    if not claimed[variable] then
      unclaimed[variable.name] = variable
    end
  end
  for _, variable in next, fresh.variables do
    pair_variables(unclaimed[variable.name], variable)
  end
  drain()
  return twins, successors
end

---A list that the game has added to or taken from no longer has its items in their first places.
---@param list table
---@param before table
---@param after table
local function merge_length(list, before, after)
  for index = rawlen(after) + 1, rawlen(before) do
    for place = rawlen(list), 1, -1 do
      if is_same(rawget(list, place), before[index]) then
        remove(list, place)
        break
      end
    end
  end
  for index = rawlen(before) + 1, rawlen(after) do
    rawset(list, rawlen(list) + 1, after[index])
  end
end

---@param live table
---@param before table
---@param after table
local function merge_table(live, before, after)
  local shared, has_moved = math.min(rawlen(before), rawlen(after)), rawlen(live) ~= rawlen(before)
  local longer = math.max(rawlen(before), rawlen(after))
  local function merge_field(key)
    local is_in_tail = has_moved and math_type(key) == "integer" and key > shared and key <= longer
    if not is_in_tail and is_same(rawget(live, key), before[key]) then
      rawset(live, key, after[key])
    end
  end

  for key in next, before do
    merge_field(key)
  end
  for key in next, after do
    merge_field(key)
  end
  if has_moved then
    merge_length(live, before, after)
  end
end

---Takes in the changes to the file of a map that was read after the game was set up.
---@param map Map
local function refresh_map(map)
  local source = held(map)
  local is_read, text = pcall(private.classes[""].read_text, source.file)
  if not is_read or text == source.text then
    return
  end

  local Map = private.classes.Map
  local tiles = Map.read(source.file, source.legend)
  local before, after = Map.from_text(source.text), Map.from_text(text)
  for _, taking in ipairs(source.taken) do
    tiles:take(taking[1], taking[2])
  end
  if after:size() ~= before:size() then
    return tiles
  end
  for _, at in ipairs(after:bounds():points()) do
    if after:get(at) ~= before:get(at) then
      map:set(at, tiles:get(at))
    end
  end
  source.text = text
end

---Puts what takes each value's place wherever the game has that value.
---@param live World
---@param replaced fun(value: any): any
local function replace_everywhere(live, replaced)
  local elements = {}
  walk({ live }, function(value)
    if type(value) == "table" then
      local moved = {}
      for key, field in next, value do
        rawset(value, key, replaced(field))
        moved[key] = not rawequal(replaced(key), key) or nil
      end
      for key in next, moved do
        rawset(value, replaced(key), rawget(value, key))
        rawset(value, key, nil)
      end
      setmetatable(value, replaced(getmetatable(value)))
    elseif type(value) == "function" then
      for index = 1, getinfo(value, "u").nups do
        setupvalue(value, index, replaced((select(2, getupvalue(value, index)))))
      end
    elseif describe(value) == "Element" then
      insert(elements, value)
    end
  end)

  for _, element in ipairs(elements) do
    for name, sprite in next, held(element).displays do
      -- One that has left its stage needs none.
      pcall(private.classes.Element.set_display, element, name, sprite)
    end
  end
end

---Keeps the locals that this version doesn't use, for when a later one does again.
---@param next_base Snapshot
local function keep_unused(next_base)
  local queue = {}
  for id, variable in next, base.variables do
    if not next_base.variables[id] then
      next_base.variables[id] = variable
      queue[#queue + 1] = variable.value
    end
  end
  while #queue > 0 do
    local value = remove(queue)
    if base.tables[value] and not next_base.tables[value] then
      next_base.tables[value] = base.tables[value]
      for _, field in next, base.tables[value] do
        queue[#queue + 1] = field
      end
    end
  end
end

---Notes how the world that has just been set up starts.
function private.take_snapshot()
  base = snapshot(private.world)
end

---Merges the world that has just been set up into the one that is being played.
---@param live World
---@return userdata? music What should be playing, if that has changed.
function private.merge_into(live)
  local world, music = private.world, live.music
  for class, assets in next, live.assets do
    for name, asset in next, assets do
      if private.exists(name) then
        world.assets[class][name] = world.assets[class][name] or private.readers[class](name)
        base.tables[assets][name] = asset
      end
    end
  end

  local fresh = snapshot(world)
  local twins, successors = match_up(live, world, fresh)
  local function staying(value)
    return twins[value] or value
  end

  local next_base = { tables = {}, variables = {}, functions = {} }
  for new, copy in next, fresh.tables do
    local after = {}
    for key, field in next, copy do
      after[staying(key)] = staying(field)
    end
    next_base.tables[staying(new)] = after
    if twins[new] then
      merge_table(twins[new], base.tables[twins[new]], after)
      setmetatable(twins[new], staying(getmetatable(new)))
    end
  end

  for id, new in next, fresh.variables do
    local old = twins[new]
    new.value = staying(new.value)
    if old and is_same(select(2, getupvalue(old.owner, old.index)), old.value) then
      setupvalue(old.owner, old.index, new.value)
    end
    next_base.variables[old and upvalueid(old.owner, old.index) or id] = new
  end
  for new, variables in next, fresh.functions do
    for index = 1, getinfo(new, "u").nups do
      local old = twins[variables[getupvalue(new, index)]]
      if old then
        upvaluejoin(new, index, old.owner, old.index)
      end
    end
    next_base.functions[new] = variables
  end
  keep_unused(next_base)
  base, private.world = next_base, live

  replace_everywhere(live, function(value) return twins[value] or successors[value] or value end)
  private.rename(staying)
  local resized = {}
  walk({ live }, function(value)
    if type(value) == "userdata" and describe(value) == "Map" and held(value).file then
      resized[value] = refresh_map(value)
    end
  end)
  if next(resized) then
    replace_everywhere(live, function(value) return resized[value] or value end)
  end
  return not rawequal(live.music, music) and live.music or nil
end
