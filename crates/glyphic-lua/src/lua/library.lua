-- The globals that a game starts with, and what takes the place of Lua's unsafe ones.

local private = ...
local real_collectgarbage, real_load = collectgarbage, load
local concat, gsub, match = table.concat, string.gsub, string.match
local next, rawget, select, setmetatable, tostring, type = next, rawget, select, setmetatable, tostring, type

---These can't change, so each file is read once, and live reload can replace it everywhere.
local ASSET_CLASSES = { "Sprite", "Song", "Sample", "Font", "Mesh", "Image" }

---One run of the game's code. Live reload makes a second, and merges it into the first.
---@class World
---@field globals table
---@field modules table<string, any>
---@field assets table<string, table<string, userdata>> By class and file.
---@field loading table<string, boolean> The modules that are being required.
---@field music userdata? The song or the sample that is playing.

local library = {}
for name, value in next, _G do
  library[name] = value
end
library.dofile, library.loadfile, library.warn, string.dump = nil, nil, nil, nil

for name, members in next, private.classes do
  local module, class = match(name, "^(.*)%.(.*)$")
  if name == "" or name == "math" then
    for key, value in next, members do
      (library[name] or library)[key] = value
    end
  elseif module then
    library[module] = library[module] or {}
    library[module][class] = members
  else
    library[name] = members
  end

  -- A plain table has fields of its own, which may be nil.
  if rawget(private.metatables[name], "__gc") then
    setmetatable(members, { __index = function(_, key) private.fail_on_name(name, members, key) end })
  end
end
library.BodyState = nil

-- A point can be changed, so each use of a constant gets its own.
local Point = library.Point
library.Point = setmetatable({}, {
  __newindex = Point,
  __index = function(_, key)
    local member = Point[key]
    return type(member) == "table" and member + 0 or member
  end,
})

private.readers = {}
for _, class in ipairs(ASSET_CLASSES) do
  local read = library[class] and rawget(library[class], "read")
  if read then
    private.readers[class] = read
    library[class].read = function(name)
      local assets = private.world.assets[class]
      if type(name) ~= "string" or not assets[name] then
        local asset = read(name)
        assets[name] = asset
      end
      return assets[name]
    end
  end
end

---@param ... any
function library.print(...)
  local words = { ... }
  for index = 1, select("#", ...) do
    words[index] = tostring(words[index])
  end
  private.print(concat(words, "\t"))
end

---@param chunk string|function
---@param name string?
---@param ... table The chunk's globals.
---@return function?, string?
function library.load(chunk, name, _, ...)
  local globals = select("#", ...) > 0 and (...) or private.world.globals
  -- A name may not pass for the engine's, or for a file's.
  return real_load(chunk, "=(" .. tostring(name or "load") .. ")", "t", globals)
end

---How much is in use, and when it is collected, differ between hosts. The statistics (F3) show it.
---@param option string?
---@return integer
function library.collectgarbage(option)
  if option == nil or option == "collect" then
    private.look_at_clock()
    real_collectgarbage()
  end
  return 0
end

---@param name string `"enemies.bat"` is `enemies/bat.lua`, or `enemies/bat/init.lua`.
---@return any
function library.require(name)
  if type(name) ~= "string" then
    private.fail("require wants the name of a module")
  end
  local path = gsub(gsub(name, "%.lua$", ""), "%f[.]%.%f[%w_]", "/")
  path = gsub(path, "^%./", "")
  local world = private.world

  if world.modules[path] == nil then
    local file = path .. ".lua"
    if not private.exists(file) and private.exists(path .. "/init.lua") then
      file = path .. "/init.lua"
    end
    if world.loading[path] then
      private.fail(file .. " is required while it is still being loaded")
    end

    local _ <close> = setmetatable({}, { __close = function() world.loading[path] = nil end })
    world.loading[path] = true
    local module = private.compile(file, world.globals)(name)
    world.modules[path] = module == nil or module
  end
  return world.modules[path]
end

private.is_library = {}
for _, value in next, library do
  private.is_library[value] = true
end
for _, metatable in next, private.metatables do
  private.is_library[metatable] = true
end
private.is_library[_G] = true

---Makes the world that code from now on runs in.
---@return World
function private.new_world()
  local world = { globals = {}, modules = {}, assets = {}, loading = {} }
  for name, value in next, library do
    world.globals[name] = value
  end
  world.globals._G = world.globals
  for _, class in ipairs(ASSET_CLASSES) do
    world.assets[class] = {}
  end
  private.world = world
  return world
end

---@param main string The name of the main script.
function private.run_main(main)
  private.compile(main, private.new_world().globals)()
end
