-- The rules: an island, its keeper, and lanterns that can be pushed but never pulled.
--
-- In a level's file, `.` is paving, `#` a rock, `~` water and `@` the keeper. The letters `r`, `g`, `b` and `y`
-- are lanterns, and their capitals are their homes.

local PAVING, ROCK, WATER = ".", "#", "~"
local DYES = { r = "#ff5a64", g = "#5af08c", b = "#5aa0ff", y = "#ffbe46" }
-- The share of the way to its tile that a piece glides in a tick.
local GLIDE = 0.3

---@class Piece
---@field at Point The tile that it is on.
---@field shown Point Where it is drawn, which trails `at`.

---@class Lantern: Piece
---@field color string
---@field home Point?

---@class Puzzle
---@field map Map
---@field keeper Piece
---@field lanterns Lantern[]
---@field faces_left boolean
---@field history {step: Point, pushed: Lantern?}[] Every move so far, so its length is the score.
local Puzzle = { PAVING = PAVING, ROCK = ROCK }
Puzzle.__index = Puzzle

---@param name string|integer A file in `levels`.
---@return Puzzle
function Puzzle.read(name)
  local map = Map.read("levels/" .. name .. ".txt")
  local start = assert(map:take("@", PAVING)[1], "level " .. name .. " has no keeper")
  local lanterns = {}
  for letter, color in pairs(DYES) do
    local at, home = map:take(letter, PAVING)[1], map:take(letter:upper(), PAVING)[1]
    if at then
      table.insert(lanterns, { at = at, shown = at, home = home, color = color })
    end
  end
  local keeper = { at = start, shown = start }
  return setmetatable({ map = map, keeper = keeper, lanterns = lanterns, faces_left = false, history = {} }, Puzzle)
end

---@param at Point
---@return Lantern?
function Puzzle:lantern_at(at)
  for _, lantern in ipairs(self.lanterns) do
    if lantern.at == at then
      return lantern
    end
  end
end

---@param at Point
---@return boolean
function Puzzle:is_free(at)
  return self.map:is(at, PAVING) and not self:lantern_at(at)
end

---@param step Point
---@return boolean moved
---@return Lantern? pushed
function Puzzle:move(step)
  local to = self.keeper.at + step
  local pushed = self:lantern_at(to)
  if step.x ~= 0 then
    self.faces_left = step.x < 0
  end
  if not self:is_free(pushed and to + step or to) then
    return false
  end
  if pushed then
    pushed.at = to + step
  end
  self.keeper.at = to
  table.insert(self.history, { step = step, pushed = pushed })
  return true, pushed
end

---@return boolean undone
function Puzzle:undo()
  local last = table.remove(self.history)
  if not last then
    return false
  end
  self.keeper.at = self.keeper.at - last.step
  if last.pushed then
    last.pushed.at = last.pushed.at - last.step
  end
  return true
end

---The tiles to step on for a tap. It pushes only a lantern beside the keeper, so a long walk spoils nothing.
---@param to Point
---@return Point[]
function Puzzle:route(to)
  if self.keeper.at:manhattan(to) == 1 then
    return { to }
  end
  local free = self.map:map(function(x, y) return self:is_free(vec2(x, y)) and PAVING or WATER end)
  return free:route(self.keeper.at, to, "four", PAVING) or {}
end

---@return boolean
function Puzzle:is_solved()
  for _, lantern in ipairs(self.lanterns) do
    if lantern.at ~= lantern.home then
      return false
    end
  end
  return true
end

function Puzzle:glide()
  for _, piece in ipairs({ self.keeper, table.unpack(self.lanterns) }) do
    piece.shown = piece.shown:lerp(piece.at, GLIDE)
  end
end

return Puzzle
