-- Lanterns: a night puzzle in which you push each lantern to the home of its colour.

local Puzzle = require "puzzle"
local island = require "island"
local lake = require "lake"
local sounds = require "sounds"

options = Options.new("Lanterns"):with_touch_stick()

-- `par` is the fewest moves that solve a level.
local LEVELS = {
  { name = "The jetty", par = 9, tip = "Push the lantern to the marks of its colour." },
  { name = "Crossed paths", par = 28, tip = "Each lantern has a home of its own." },
  { name = "The footbridge", par = 24, tip = "You can't pull, so leave room to get behind." },
  { name = "The rock garden", par = 46, tip = "A lantern may have to pass its home, or wait." },
  { name = "Festival night", par = 53, tip = "Whichever goes home first may bar the way." },
}
local UNDO = Action.new({ "z", "backspace", "pad-west" })
local RESTART = Action.new({ "r", "pad-north" })
local LEAVE = Action.new({ "t" })

local CREAM, GOLD, MIST = "#f4ead0", "#ffc860", "#9aa0c8"
local THEME = Theme.new(CREAM, "#10142e", GOLD)
local TITLE = Sprite.read("art/title.sprite")
local SPARKS = Burst.new(36):with_glyphs("*+∙·"):with_speed(26):with_seconds(1.2):with_gravity(-6)
local EMBER = Burst.new(1):with_glyphs("∙·"):with_speed(5):with_seconds(2):with_gravity(-3)
local TICKS_PER_EMBER, TICKS_PER_STEP = 20, 7
local CHEER_SECONDS, CHEER_NOTES, HOME_NOTES = 1.6, 6, 2
-- Far lanterns: the sky fills as levels are solved.
local RISEN_AT_FIRST, RISEN_PER_LEVEL, RISEN_AT_THE_END = 6, 4, 70

---@class Screen
---@field kind "menu"|"level"|"ending"
---@field puzzle Puzzle
---@field menu Menu?
---@field number integer? Which level it is.
---@field route Point[]? What is left of a walk to a tapped tile.
---@field cheer Timer? Runs once the level is solved.

---@type integer[] The fewest moves for each level that has been solved. They open in order, so it has no gaps.
local best
---@type Screens
local screens
local particles = Particles.new()
local hints = Hints.new({
  Hint.direction("walk"),
  Hint.new(UNDO, "undo"),
  Hint.new(RESTART, "restart"),
}):with_pause(PauseMenu.new():with(Hint.new(RESTART, "Restart the level")):with(Hint.new(LEAVE, "Title screen")))

---@param kind string
---@param menu Menu
---@return Screen
local function shore_screen(kind, menu)
  return { kind = kind, menu = menu:with_position(0.5, 0.85), puzzle = Puzzle.read("shore") }
end

---@return Screen
local function title_screen()
  local is_under_way = #best > 0 and #best < #LEVELS
  local menu = Menu.new(""):with(is_under_way and "Continue" or "Play", is_under_way and #best + 1 or 1)
  return shore_screen("menu", menu:with("Levels", "levels"):with("Quit", "quit"))
end

---@return Screen
local function levels_screen()
  local menu = Menu.new("Levels"):with_cancel("title")
  for number, level in ipairs(LEVELS) do
    menu:with(level.name, number):with_enabled(number <= #best + 1)
    menu:with_detail(best[number] and best[number] .. " / " .. level.par or "")
  end
  return shore_screen("menu", menu)
end

---@param number integer
---@return Screen
local function level_screen(number)
  return { kind = "level", number = number, puzzle = Puzzle.read(number), route = {} }
end

---The cells that a screen's island may take. A level leaves room for the sky, its tip and the hints.
---@param screen Screen
---@param size Size
---@param device Device
---@return Rect
local function island_area(screen, size, device)
  local top = screen.menu and size.height // 2 or size.height // 5
  local footer = screen.menu and 0 or Hints.rows(size, device) + 2
  return Rect.new(0, top, size.width, size.height - top - footer)
end

---@param ctx Context
---@param screen Screen
---@param lantern Lantern
---@param burst Burst
local function emit(ctx, screen, lantern, burst)
  local corner, scale = island.fit(screen.puzzle, island_area(screen, ctx:size(), ctx:device()))
  local top = corner + (lantern.at + vec2(0.5, 0)) * scale
  particles:emit(top.x, top.y / 2 - 0.5, burst:with_colors("white", lantern.color))
end

---The step that the player asks for: by a key or a stick, or else on the way to a tapped tile.
---@param ctx Context
---@param screen Screen
---@return Point?
local function wanted_step(ctx, screen)
  local step, pointer = ctx:step(), ctx:pointer()
  if step then
    screen.route = {}
    return step
  end
  if pointer and ctx:pressed("mouse-left") then
    local corner, scale = island.fit(screen.puzzle, island_area(screen, ctx:size(), ctx:device()))
    screen.route = screen.puzzle:route(((vec2(pointer.x, pointer.y * 2) - corner) / scale):floor())
  end
  if screen.route[1] and ctx:tick() % TICKS_PER_STEP == 0 then
    return table.remove(screen.route, 1) - screen.puzzle.keeper.at
  end
end

---@param ctx Context
---@param screen Screen
local function win(ctx, screen)
  local moves = #screen.puzzle.history
  best[screen.number] = math.min(moves, best[screen.number] or moves)
  ctx:store("best", best)
  screen.cheer = Timer.new(CHEER_SECONDS)
  sounds.chime(ctx, CHEER_NOTES)
  for _, lantern in ipairs(screen.puzzle.lanterns) do
    emit(ctx, screen, lantern, SPARKS)
  end
end

---@param ctx Context
---@param screen Screen
---@param step Point
local function walk(ctx, screen, step)
  local moved, pushed = screen.puzzle:move(step)
  ctx:play(pushed and sounds.PUSH or moved and sounds.STEP or sounds.BUMP)
  if screen.puzzle:is_solved() then
    win(ctx, screen)
  elseif pushed and pushed.at == pushed.home then
    sounds.chime(ctx, HOME_NOTES)
    emit(ctx, screen, pushed, SPARKS)
  end
end

---@param ctx Context
---@param screen Screen
local function update_level(ctx, screen)
  if ctx:pressed(LEAVE) then
    screens:replace(title_screen())
  elseif ctx:pressed(RESTART) then
    screens:replace(level_screen(screen.number))
  elseif screen.cheer then
    if screen.cheer:update() then
      screens:replace(LEVELS[screen.number + 1] and level_screen(screen.number + 1)
        or shore_screen("ending", Menu.new(""):with("Good night", "title")))
    end
  elseif ctx:repeated(UNDO) then
    screen.route = {}
    ctx:play(screen.puzzle:undo() and sounds.UNDO or sounds.BUMP)
  else
    local step = wanted_step(ctx, screen)
    if step then
      walk(ctx, screen, step)
    end
  end
end

---@param ctx Context
---@param menu Menu
local function update_menu(ctx, menu)
  local choice = menu:update(ctx)
  if choice == "quit" then
    ctx:quit()
  elseif choice == "levels" then
    screens:replace(levels_screen())
  elseif choice == "title" then
    screens:replace(title_screen())
  elseif choice then
    screens:replace(level_screen(choice))
  end
end

---@param ctx Context
function setup(ctx)
  best = ctx:load("best", {})
  screens = Screens.new(title_screen())
  ctx:play_song(Song.read("night.song"))
end

---@param ctx Context
function update(ctx)
  if screens:update(ctx) then
    particles:clear()
    return
  end
  local screen = screens:top()
  if screen.menu then
    update_menu(ctx, screen.menu)
  elseif hints:update(ctx) then
    return
  else
    update_level(ctx, screen)
  end

  screen.puzzle:glide()
  particles:update()
  if ctx:tick() % TICKS_PER_EMBER == 0 then
    emit(ctx, screen, ctx:rng():pick(screen.puzzle.lanterns), EMBER)
  end
end

---@param frame Frame
---@param screen Screen
---@param area Rect
local function draw_level_words(frame, screen, area)
  local level, moves = LEVELS[screen.number], #screen.puzzle.history
  local record = best[screen.number] and "  Best " .. best[screen.number] or ""
  local score = " Moves " .. moves .. "  Par " .. level.par .. record .. " "
  frame:print(0, 0, " " .. screen.number .. "/" .. #LEVELS .. "  " .. level.name .. " ", GOLD)
  frame:print(frame:width() - #score, 0, score, CREAM)
  if screen.cheer then
    frame:print_centered(area:bottom(), moves <= level.par and "Not a step wasted!" or "The island is lit.", GOLD)
  else
    frame:print_wrapped(0, area:bottom(), frame:width(), 2, level.tip, "center", MIST)
  end
end

---@param frame Frame
---@param row integer
local function draw_ending_words(frame, row)
  local moves, par = 0, 0
  for number, level in ipairs(LEVELS) do
    moves, par = moves + best[number], par + level.par
  end
  notice(frame, Rect.new(0, row - 2, frame:width(), 7), "",
    markup("[#ffc860]Every lantern is home[/]\n\n{} moves, and par is {}", moves, par))
end

---@param frame Frame
---@param screen Screen
local function draw_screen(frame, screen)
  local area = island_area(screen, frame:size(), frame:device())
  local corner = island.fit(screen.puzzle, area)
  local horizon = math.max(1, math.min(corner.y // 2 - 1, frame:height() // 2))
  lake.draw(frame, horizon, screen.kind == "ending" and RISEN_AT_THE_END or RISEN_AT_FIRST + #best * RISEN_PER_LEVEL)
  island.draw(frame, screen.puzzle, area)
  particles:draw(frame)

  local heading = horizon // 3
  if screen.kind == "level" then
    draw_level_words(frame, screen, area)
    hints:draw(frame)
    return
  elseif screen.kind == "ending" then
    draw_ending_words(frame, heading)
  else
    frame:sprite(frame:width() // 2, heading, TITLE)
  end
  screen.menu:draw(frame)
end

---@param frame Frame
function draw(frame)
  frame:set_theme(THEME)
  screens:draw(frame, draw_screen)
end
