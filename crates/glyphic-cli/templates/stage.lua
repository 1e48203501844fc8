-- Feed the cat. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
-- The text of a `.sprite` file: two frames, so the cat blinks. Larger art can live in files, and
-- come in with `Sprite.read`.
local CAT = [[
  glyphic-sprite 2
  frame 2000
  ink yellow
  alias ~ space
  | /\_/\
  |(~o.o~)
  | >~^~<  _
  |(~|~|~)_)
  frame 200
  ink yellow
  alias ~ space
  | /\_/\
  |(~-.-~)
  | >~^~< _
  |(~|~|~)_)]]
local FISH = "><(((°>"

options = Options.new(TITLE):with_size(60, 20)

local stage = Stage.new()
local cat = stage:add(Element.new(Sprite.parse(CAT)):at(44, 9))
local eaten = 0
local hints = Hints.new({ Hint.drag("feed the cat") }):floating()

---@param x integer
---@param y integer
local function add_fish(x, y)
  local fish = Element.new(Sprite.from_text(FISH, "cyan")):at(x, y)
  fish:with_display("lit", Sprite.from_text(FISH, "white"))
  -- An element gets its behaviours from `with`.
  stage:add(fish:with(ShowOnFocus.new("lit")):with(Drag.new()))
end

function setup()
  local hand = Element.new(Sprite.from_text("+", "light-red"))
  stage:add(hand:at(-1, -1):with(FollowPointer.new()))
  add_fish(10, 10)
end

---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return
  end
  stage:update(ctx)

  -- Only glyphs touch: the gaps in a drawing don't count.
  local held = stage:held()
  if held and held ~= cat and #stage:touches(held, cat) > 0 then
    stage:remove(held)
    eaten = eaten + 1
    ctx:play(Sound.COIN)
    add_fish(math.random(2, 29), math.random(3, 17))
  end
end

---@param frame Frame
function draw(frame)
  frame:border(frame:bounds(), "single", "blue")
  frame:print_centered(0, " " .. TITLE .. ": " .. eaten .. " fish eaten ", "white")
  stage:draw(frame)
  hints:draw(frame)
end
