-- What a saved game has beyond plain tables: the engine's objects, and by their names, the game's own
-- classes and functions.

local private = ...
local getinfo, getupvalue = private.debug.getinfo, private.debug.getupvalue
local next, sub, type = next, string.sub, type

---A class is a variable, or a field of one, or a field of that.
local DEPTH = 2

---Calls `visit` with every name that the game's code has for a table or a function, shortest first.
---@param visit fun(name: string, value: table|function)
local function each_name(visit)
  local world = private.world
  local queue = { { "", world.globals, DEPTH + 1 }, { "require", world.modules, DEPTH + 1 } }
  local seen = { [world.globals] = true }

  local function add(name, value, depth)
    if (type(value) == "table" or type(value) == "function") and not private.is_library[value] then
      queue[#queue + 1] = { name, value, depth }
    end
  end

  local done = 0
  while queue[done + 1] do
    done = done + 1
    local name, value, depth = table.unpack(queue[done])
    if done > 2 then
      visit(name, value)
    end

    local is_new = done <= 2 or not seen[value]
    seen[value] = true
    if is_new and type(value) == "function" then
      local source = getinfo(value, "S").source
      for index = 1, sub(source, 1, 1) == "@" and getinfo(value, "u").nups or 0 do
        local variable, held = getupvalue(value, index)
        add(source .. ":" .. variable, held, DEPTH)
      end
    elseif is_new and depth > 0 then
      for key, held in next, value do
        if type(key) == "string" then
          add(name .. "." .. key, held, depth - 1)
        end
      end
    end
  end
end

---A name through the game's state, such as `player.think`, may not be there when the save is
---loaded. So names are taken once, when the code has just run.
function private.note_names()
  local names, named = {}, {}
  each_name(function(name, value)
    if not named[name] then
      named[name], names[value] = value, names[value] or name
    end
  end)
  private.names, private.named = names, named
end

---Follows the tables that live reload has kept in place of new ones.
---@param staying fun(value: any): any
function private.rename(staying)
  local names = {}
  for name, value in next, private.named do
    private.named[name], names[staying(value)] = staying(value), private.names[value]
  end
  private.names = names
end

local EXTRAS = {
  name_of = function(value) return private.plain_extras.name_of(value) or private.names[value] end,
  named = function(name) return private.plain_extras.named(name) or private.named[name] end,
  write = function(object)
    return private.write_object(object), private.describe(object), private.held(object)
  end,
  read = function(class, text)
    local object = private.read_object(class, text)
    return object, private.held(object)
  end,
}

private.add_codec("_game", function() return EXTRAS end)
