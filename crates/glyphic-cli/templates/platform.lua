-- Run and jump to the flag. `glyphic run .` plays it, and shows each change to this file as you save.

local TITLE = "My Game"
local JUMP = Action.new({ "space", "up", "w", "pad-south" })
local RESTART = Action.new({ "r", "pad-north" })
-- Tiles a second.
local BUG_SPEED = 2
-- `#` is ground, `=` a plank to jump up through, `^` spikes, `o` a coin and `b` a bug.
local LEVEL = [[
  ............................................................
  ...................................o.o......................
  ..................................=====.....................
  ..............o.o...........................................
  .............=====..................................o.......
  .......................o.....====........................F..
  .......o...............................#.....b..#......#####
  ..@.......#....b...#.............^^....##########...########
  ######################...########################...########
  ######################...########################...########]]
local BLOCKS = { ["#"] = "solid", ["="] = "one-way" }
local LOOKS = {
  ["#"] = { "████\n▓▒▓▒", "green" },
  ["="] = { "▀▀▀▀", "brown" },
  ["^"] = { "\n▲▲▲▲", "light-grey" },
  ["o"] = { "\n ()", "yellow" },
  ["F"] = { " │█►\n │", "light-red" },
}
local EARTH = { "▒▒▒▒\n▒▒▒▒", "brown" }

options = Options.new(TITLE):with_touch_stick():with_touch_button("Jump", "space")

local map, hero, legs, bugs, camera, coins, ending
local jump_hint = Hint.new(JUMP, "jump"):with_name("keyboard", "Space")
local hints = Hints.new({ Hint.direction("run"), jump_hint, Hint.new(RESTART, "restart") })
hints:with_pause(PauseMenu.new())

function setup()
  map = Map.from_text(LEVEL)
  hero, legs, bugs = Body.standing(map:take("@", ".")[1], 0.75, 1), Legs.new(), {}
  for index, at in ipairs(map:take("b", ".")) do
    bugs[index] = Body.standing(at, 1, 0.5)
  end
  -- A cell is half as wide as it is high, so these tiles are square.
  camera = Camera2d.new():with_tile_size(4, 2):with_lag(0.15):with_bounds(map:size())
  coins, ending = 0, nil
end

---@param x integer
---@param y integer
---@return Block?
local function block(x, y)
  if x < 0 or x >= map:width() then
    return "solid"
  end
  return BLOCKS[map:get(x, y)]
end

---@param ctx Context
local function meet_bugs(ctx)
  for index, bug in ipairs(bugs) do
    if bug:overlaps(hero) then
      ctx:play(Sound.HIT)
      if hero.velocity.y > 0 then
        table.remove(bugs, index)
        legs:launch(hero, 2)
      else
        ending = "Bitten!"
      end
      return
    end
  end
end

---@param ctx Context
local function play(ctx)
  if legs:update(hero, ctx:axis(Action.LEFT, Action.RIGHT), ctx, JUMP) then
    ctx:play(Sound.JUMP)
  end
  hero:step(block)
  for _, bug in ipairs(bugs) do
    local goes_left = bug:touching().right or bug.velocity.x < 0
    bug.velocity.x = goes_left and -BUG_SPEED or BUG_SPEED
    bug:step(block)
  end
  meet_bugs(ctx)

  local at = hero:center():floor()
  if map:is(at, "o") then
    map:set(at, ".")
    coins = coins + 1
    ctx:play(Sound.COIN)
  elseif map:is(at, "^") or at.y >= map:height() then
    ending = "Ouch!"
    ctx:play(Sound.EXPLOSION)
  elseif at.x >= map:find("F")[1].x then
    ending = "You made it!"
  end
end

---This runs 60 times a second.
---@param ctx Context
function update(ctx)
  if hints:update(ctx) then
    return -- The game is paused.
  end
  if ctx:pressed(RESTART) then
    setup()
  elseif not ending then
    play(ctx)
  end
  camera:follow(hero:center())
end

---@param frame Frame
function draw(frame)
  frame:clear("#182850")
  local view = camera:view(frame:bounds())
  for _, at in ipairs(view:tiles():points()) do
    local is_earth = map:is(at, "#") and map:is(at + Point.UP, "#")
    local look = is_earth and EARTH or LOOKS[map:get(at)]
    if look then
      frame:print(view:to_screen(at), look[1], look[2])
    end
  end
  for _, bug in ipairs(bugs) do
    frame:print(view:to_screen(bug.position), "/oo\\", "light-magenta")
  end
  frame:print(view:to_screen(hero.position):round(), "<☻>\n▐ ▌", "white")

  frame:print(1, 0, "Coins: " .. coins, "yellow")
  if ending then
    notice(frame, frame:bounds(), ending, "Coins: " .. coins)
  end
  hints:draw(frame)
end
