-- Values as text, and back. docs/lua.md describes the format.

local private = ...
local getmetatable, load, next, pcall, rawget, setmetatable = getmetatable, load, next, pcall, rawget, setmetatable
local concat, format, gsub, match, type = table.concat, string.format, string.gsub, string.match, type
local math_type, tonumber, utf8_len = math.type, tonumber, utf8.len

local VERSION = 1

---What a save needs beyond plain tables. `saved_games.lua` has another.
---@class Extras
---@field name_of fun(value: table|function): string? Names a class or a function.
---@field named fun(name: string): any
---@field write (fun(object: userdata): string?, string, table)? Gives an object's text, class and values.
---@field read (fun(class: string, text: string): userdata, table)?

---@type Extras
local PLAIN = {
  name_of = function(metatable)
    local name = type(metatable) == "table" and rawget(metatable, "__name")
    return name and private.metatables[name] == metatable and name or nil
  end,
  named = function(name)
    local metatable = private.metatables[name]
    -- An object's metatable must stay out of reach.
    return metatable and not rawget(metatable, "__gc") and metatable or nil
  end,
}
private.plain_extras = PLAIN

---@param value nil|boolean|number|string
---@return string
local function literal(value)
  if math_type(value) == "float" then
    local short = format("%.14g", value)
    if match(short, "^-?%d+$") and tonumber(short) == value then
      return short .. ".0"
    end
    return match(short, "^-?%d+%.%d+$") and tonumber(short) == value and short or format("%q", value)
  end

  local quoted = format("%q", value)
  if type(value) == "string" and not utf8_len(value) then
    quoted = gsub(quoted, "[\128-\255]", function(byte) return format("\\%03d", string.byte(byte)) end)
  end
  return quoted
end

---@param root any
---@param extras Extras
---@return string
local function encode(root, extras)
  local queue, numbers, paths = {}, {}, {}

  ---A table, an object or a function is written once, and its number stands for it.
  local function write(value, parent, key)
    local kind = type(value)
    if kind == "nil" or kind == "boolean" or kind == "number" or kind == "string" then
      return literal(value)
    end
    if not numbers[value] then
      queue[#queue + 1] = value
      numbers[value], paths[value] = #queue, { parent, key }
    end
    return "{" .. numbers[value] .. "}"
  end

  local function refuse(value, what)
    local path = ""
    while paths[value][1] and #path < 100 do
      local key = paths[value][2]
      path = (type(key) == "string" and "." .. key or "[" .. tostring(key) .. "]") .. path
      value = paths[value][1]
    end
    local advice = extras == PLAIN and "; only store_game saves objects, classes and functions" or ""
    private.fail("value" .. path .. " is " .. what .. ", which can't be saved" .. advice)
  end

  local function write_fields(owner, fields)
    local parts, length = {}, 0
    while rawget(fields, length + 1) ~= nil do
      length = length + 1
      parts[length] = write(rawget(fields, length), owner, length)
    end
    for key, value in next, fields do
      if math_type(key) ~= "integer" or key < 1 or key > length then
        parts[#parts + 1] = "[" .. write(key, owner, "key") .. "]=" .. write(value, owner, key)
      end
    end
    return "{" .. concat(parts, ",") .. "}"
  end

  local function write_entry(value)
    if type(value) == "table" then
      local metatable = getmetatable(value)
      local class = metatable and (extras.name_of(metatable) or refuse(value, "a table of a class with no name"))
      return write_fields(value, value) .. (class and ",class=" .. literal(class) or "")
    elseif type(value) == "function" then
      return "name=" .. literal(extras.name_of(value) or refuse(value, "a function with no name"))
    elseif type(value) ~= "userdata" then
      refuse(value, "a coroutine")
    end

    local text, class, held
    if extras.write then
      text, class, held = extras.write(value)
    end
    if not text then
      refuse(value, "an object of the class " .. getmetatable(value))
    end
    return write_fields(value, held) .. ",class=" .. literal(class) .. ",object=" .. literal(text)
  end

  local written = write(root)
  if #queue == 0 then
    return written
  end
  local lines = { "{version=" .. VERSION }
  while queue[#lines] do
    lines[#lines + 1] = "{" .. write_entry(queue[#lines]) .. "}"
  end
  return concat(lines, ",\n") .. "}"
end

---@param text string
---@param extras Extras
---@return any
local function decode(text, extras)
  local entries = assert(load("return " .. text, "=glyphic", "t", {}))()
  if type(entries) ~= "table" then
    assert(type(entries) ~= "function" and (entries ~= nil or match(text, "^%s*nil%s*$")))
    return entries
  end
  assert(entries.version == VERSION and entries[1])

  local values, fields = {}, {}
  for number, entry in ipairs(entries) do
    if entry.object then
      values[number], fields[number] = extras.read(entry.class, entry.object)
    elseif entry.name then
      values[number] = assert(extras.named(entry.name))
    else
      fields[number] = {}
      values[number] = setmetatable(fields[number], entry.class and assert(extras.named(entry.class)))
    end
  end

  local function read(value)
    assert(type(value) ~= "function")
    if type(value) == "table" then
      return (assert(values[value[1]]))
    end
    return value
  end
  for number, into in next, fields do
    for key, value in next, entries[number][1] do
      rawset(into, read(key), read(value))
    end
  end
  return values[1]
end

---@param suffix string
---@param extras fun(): Extras
function private.add_codec(suffix, extras)
  private["encode" .. suffix] = function(value) return encode(value, extras()) end
  private["decode" .. suffix] = function(text) return pcall(decode, text, extras()) end
end

private.add_codec("", function() return PLAIN end)
