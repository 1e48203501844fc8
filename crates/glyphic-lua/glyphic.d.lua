---@meta
-- Glyphic's API, for an editor with lua-language-server. No game runs this file.

---@alias Color ColorName|string|integer
---@alias Words string|number|boolean|Text
---@alias PointLike {x: number, y: number}|number[]
---@alias Vec3Like PointLike|Vec3
---@alias SizeLike {width: number, height: number}|number[]
---@alias RectLike Rect|SizeLike
---@alias Span number[]
---@alias CellLike Cell|Color|Color[]
---@alias StyleLike Style|Color|Color[]
---@alias ActionLike Action|Key|(Action|Key)[]
---@alias TileRule string|table<any, boolean|integer>|(fun(tile: any): boolean|integer)
---@alias Event "added"|"tick"|"focus-in"|"focus-out"|"hold-start"|"hold-end"
---@alias Sides {left: boolean, right: boolean, top: boolean, bottom: boolean}
---@alias Spark {position: Point, cell: Cell}
---@alias StageHit {element: Element, offset: Point, cell: Cell}
---@alias Touch {at: Point, first: Cell, second: Cell}
---@alias RayHit {tile: Point, position: Vec3, normal: Vec3, distance: number}
---@alias Pixel {depth: number, wall: integer, color: Color}
---@alias Edge {from: Vec3, to: Vec3, color: Color}

---@class Materials
---@field wall? fun(material: string, wall: Wall)
---@field ground? fun(material: string, spot: Spot): CellLike, Color?, Color?
---@field backdrop? fun(wall: Wall)

---@class Point
---@field x number
---@field y number
---@operator add(PointLike|number): Point
---@operator sub(PointLike|number): Point
---@operator mul(PointLike|number): Point
---@operator div(PointLike|number): Point
---@operator idiv(PointLike|number): Point
---@operator unm: Point

---@class Vec3
---@field x number
---@field y number
---@field z number
---@operator add(Vec3Like|number): Vec3
---@operator sub(Vec3Like|number): Vec3
---@operator mul(Vec3Like|number): Vec3
---@operator div(Vec3Like|number): Vec3
---@operator unm: Vec3

---@class Affine3
---@operator mul(Affine3): Affine3

---@class Size
---@field width integer
---@field height integer

---@class Rect
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@class Body
---@field position Point
---@field velocity Point
---@field [string] any

---A place or a vector that keeps its fractions.
---@param x number
---@param y number
---@return Point
function vec2(x, y) end

---A place or a vector in a world, where z points up.
---@param x number
---@param y number
---@param z number
---@return Vec3
function vec3(x, y, z) end

raycast = {}
solid = {}
wire = {}

---@alias ColorName "black"|"blue"|"green"|"cyan"|"red"|"magenta"|"brown"|"light-grey"|"dark-grey"|"light-blue"|"light-green"|"light-cyan"|"light-red"|"light-magenta"|"yellow"|"white"|"grey"|"gray"|"light-gray"|"dark-gray"|"transparent"
---@alias Align "left"|"center"|"right"
---@alias Block "open"|"solid"|"one-way"|"ladder"
---@alias BorderName "single"|"double"|"ascii"
---@alias ColorDepth "none"|"16"|"256"|"true"
---@alias Device "keyboard"|"mouse"|"touch"|"gamepad"
---@alias Dither "none"|"pattern"|"diffusion"
---@alias Dots "half-block"|"braille"
---@alias Ease "linear"|"in"|"out"|"in-out"|"back"|"elastic"|"bounce"
---@alias EffectName "shadow"|"greyscale"|"tint"|"fade"|"uppercase"|"lowercase"
---@alias EngineKey "suspend"|"screenshot"|"stats"|"mute"|"fullscreen"
---@alias Facing "front"|"back"|"side"
---@alias Glyphs "ascii"|"cp437"|"blocks"|"sextants"|"braille"
---@alias Lines "braille"|"half-blocks"|"slopes"
---@alias Moves "four"|"eight"|"eight-around-corners"
---@alias Play "loop"|"forward"|"backward"
---@alias Stick "left"|"right"
---@alias Transition "cut"|"fade"|"dissolve"|"wipe"|"iris"
---@alias Wave "square"|"triangle"|"saw"|"sine"|"noise"
---@alias WireStage "bounds"|"detail"|"near"|"distance"|"view"
---@alias Key "a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"up"|"down"|"left"|"right"|"space"|"enter"|"escape"|"tab"|"backspace"|"delete"|"insert"|"home"|"end"|"page-up"|"page-down"|"shift"|"ctrl"|"alt"|"f1"|"f2"|"f3"|"f4"|"f5"|"f6"|"f7"|"f8"|"f9"|"f10"|"f11"|"f12"|"minus"|"equal"|"comma"|"period"|"slash"|"backslash"|"semicolon"|"quote"|"backquote"|"bracket-left"|"bracket-right"|"mouse-left"|"mouse-right"|"mouse-middle"|"pad-up"|"pad-down"|"pad-left"|"pad-right"|"pad-south"|"pad-east"|"pad-west"|"pad-north"|"pad-bumper-left"|"pad-bumper-right"|"pad-trigger-left"|"pad-trigger-right"|"pad-select"|"pad-start"|"stick-up"|"stick-down"|"stick-left"|"stick-right"

---A game's title and wishes. Calls that take options also take a title alone.
---@class Options
Options = {}

---A game called `title`. Put it in the global `options`, at the top level of the main script.
---@param title string
---@return Options
function Options.new(title) end

---Fixes the grid's size. It is centred, and scaled up where there are pixels.
---@param width number
---@param height number
---@return Options
---@overload fun(self: Options, size: SizeLike): Options
function Options:with_size(width, height) end

---Makes the game a room for up to `most` players, from 1 to 64. The script's `joined`, `update_player` and `left` then get each player's own `ctx`.
---@param most number
---@return Options
function Options:with_players(most) end

---Shows a stick on touch screens. It acts as a gamepad's left stick.
---@return Options
function Options:with_touch_stick() end

---Shows a button on touch screens that acts as `key`. The first is at the right edge.
---@param label string
---@param key Key
---@return Options
function Options:with_touch_button(label, key) end

---Takes `--name VALUE`, or `#name=VALUE` in a page's address. Read it with `ctx:arg`.
---@param name string
---@param value string
---@param help string
---@return Options
function Options:with_flag(name, value, help) end

---Takes `--name` with no value. If it is given, `ctx:arg(name)` is `""`.
---@param name string
---@param help string
---@return Options
function Options:with_switch(name, help) end

---Takes any number of arguments that have no flag, such as files. Read them with `ctx:args`. A game has at most one such list.
---@param name string
---@param help string
---@return Options
function Options:with_positional(name, help) end

---Moves one of the engine's keys to a key or a `Shortcut`, or frees it with `nil`.
---@param what EngineKey
---@param shortcut any
---@return Options
function Options:with_shortcut(what, shortcut) end

---Keeps saves under `id` rather than the title, so that the title is free to change.
---@param id string
---@return Options
function Options:with_id(id) end

---Lets a window or page use larger cells, and so fewer, while frames run long.
---@return Options
function Options:with_adaptive_resolution() end

---A key, alone or with Ctrl or Alt. Calls that take one also take a `Key`.
---@class Shortcut
Shortcut = {}

---`key` while Ctrl is held.
---@param key Key
---@return Shortcut
function Shortcut.ctrl(key) end

---`key` while Alt is held.
---@param key Key
---@return Shortcut
function Shortcut.alt(key) end

---The player's input, the time, random numbers, sound, and the way to the outside world.
---@class Context
Context = {}

---The input, which is `ctx` itself: `ctx:held("up")` is `ctx:input():held("up")`.
---@return Context
function Context:input() end

---The sound, which is `ctx` itself.
---@return Context
function Context:audio() end

---How many ticks came before this one.
---@return integer
function Context:tick() end

---The seconds of game time before this tick.
---@return number
function Context:time() end

---The grid's size, which changes with the screen unless it is fixed.
---@return Size
function Context:size() end

---A cell's width divided by its height: about 0.5.
---@return number
function Context:cell_aspect() end

---The number of the player whose turn it is. Players count from 1, and a room never gives a number twice. In a room's `setup` and `update`, which are no player's turn, it is 0.
---@return integer
function Context:player() end

---What that player is called, in up to 16 characters: the name before the `@` of their ssh command, or the `#name=` of their page's address. Anyone can take any name.
---@return string
function Context:player_name() end

---The seed of this run: `--seed`, else a fresh one when playing and 0 when headless.
---@return integer
function Context:seed() end

---Random numbers from the seed. `math.random` takes from the same stream.
---@return Rng
function Context:rng() end

---The value of one of the game's own flags. A switch that was given has `""`.
---@param name string
---@return string?
function Context:arg(name) end

---Every value given for one of the game's own arguments.
---@param name string
---@return string[]
function Context:args(name) end

---Ends the game after this tick. In a player's turn in a room, only that player leaves.
function Context:quit() end

---Sets text for standard output, printed when the game has ended and the screen is restored. Control characters other than line breaks and tabs come out as `?`.
---@param text Words
function Context:print_on_exit(text) end

---Asks to hide the pointer and keep it in the game from the next click on, for looking around with `ctx:motion`. Escape frees it. Terminals and phones can't, so let dragging work too.
---@param locked boolean
function Context:set_pointer_lock(locked) end

---Says that a text field has the focus in this tick, with its caret in this cell. Call it in every such tick: a phone shows its keyboard, and an input method opens beside the caret, until a tick passes with no call. What is typed or pasted arrives as `ctx:text`.
---@param x number
---@param y number
---@overload fun(self: Context, caret: PointLike)
function Context:ask_for_text(x, y) end

---Whether it went down in this tick.
---@param action ActionLike
---@return boolean
function Context:pressed(action) end

---Whether it is down. A tap shorter than a tick is held for that tick.
---@param action ActionLike
---@return boolean
function Context:held(action) end

---Whether it came up in this tick.
---@param action ActionLike
---@return boolean
function Context:released(action) end

---Whether it went down in this tick or, having been held a while, repeats in it: for menus and cursors.
---@param action ActionLike
---@return boolean
function Context:repeated(action) end

---Whether the key with this letter on it went down in this tick, wherever the player's layout has it: for a command that a hint names, such as "M: map". On a layout with no Latin letters it is the key in that letter's place.
---@param letter Key
---@return boolean
function Context:pressed_letter(letter) end

---The keys that went down in this tick.
---@return Key[]
function Context:pressed_keys() end

---How firmly it is held, from 0 to 1. Multiply speeds by this rather than test `held`.
---@param action ActionLike
---@return number
function Context:strength(action) end

---The strength of `positive` less that of `negative`: from -1 to 1.
---@param negative ActionLike
---@param positive ActionLike
---@return number
function Context:axis(negative, positive) end

---Where the arrows, W, A, S and D, the gamepad and the touch stick point. It is at most 1 long, and y grows downward.
---@return Point
function Context:direction() end

---The step to take in this tick, in a game that moves by whole tiles: up, down, left or right, from the same keys as `direction`. A held key repeats.
---@return Point?
function Context:step() end

---How a stick leans, up to 1 on each axis; y grows downward.
---@param stick Stick
---@return Point
function Context:stick(stick) end

---The text typed or pasted in this tick, in the player's keyboard layout and with no control characters. A text field also calls `ctx:ask_for_text`.
---@return string
function Context:text() end

---The cell under the pointer, once it has been seen. During a drag it can be off the screen.
---@return Point?
function Context:pointer() end

---How far the pointer moved in this tick, in cells, even while it is locked.
---@return Point
function Context:motion() end

---How far the pointer was dragged with the left button, or a finger, in this tick, in cells.
---@return Point
function Context:drag() end

---The notches that the wheel turned in this tick; downward is positive.
---@return integer
function Context:wheel() end

---Whether the game lost the focus in this tick.
---@return boolean
function Context:lost_focus() end

---What the player last pressed something on, for hints that name it. A phone starts as `Device.Touch`, and all else as `Device.Keyboard`.
---@return Device
function Context:device() end

---Plays an effect once.
---@param sound Sound
function Context:play(sound) end

---Keeps a continuous source sounding, such as an engine or a fountain. Call it every tick.
---@param id number
---@param sound Sound
function Context:keep_playing(id, sound) end

---Plays a song from its start, in place of any other.
---@param song Song
function Context:play_song(song) end

---Stops the song, or the recorded music.
function Context:stop_song() end

---Scales the volume of songs and recorded music, by 0 to 4. It starts at 1.
---@param volume number
function Context:set_music_volume(volume) end

---Scales the volume of effects and continuous sources, by 0 to 4. It starts at 1.
---@param volume number
function Context:set_effects_volume(volume) end

---Silences everything, or brings it back. A song keeps its time meanwhile.
---@param muted boolean
function Context:set_muted(muted) end

---Whether everything is silenced.
---@return boolean
function Context:is_muted() end

---A value that `store` kept, in this run or an earlier one, or else `default`.
---@param key string
---@param default any
---@return any
function Context:load(key, default) end

---Keeps a number, a string, a boolean or a whole table of those for later runs, in up to 1 MiB. It gives `false` and the reason if the host can't. An object is an error: see `store_game`.
---@param key string
---@param value any
---@return boolean, string?
function Context:store(key, value) end

---Removes a stored value, such as a run that has ended.
---@param key string
---@return boolean, string?
function Context:forget(key) end

---Changes a stored value, with no other copy of the game in between, and gives the result. `change` gets the value as it is now, if there is one.
---@param key string
---@param change fun(old: any): any
---@return any?
function Context:store_with(key, change) end

---A value that `store_shared` kept, or else `default`.
---@param key string
---@param default any
---@return any
function Context:load_shared(key, default) end

---Changes a value that all of a server's players share, such as a table of scores, as `store_with` does. In a room's `setup` and `update`, all saves are shared.
---@param key string
---@param change fun(old: any): any
---@return any?
function Context:store_shared(key, change) end

---Stores a score if it is the highest yet, and gives the highest. Where nothing can be stored, it still gives the higher of this score and the stored one.
---@param key string
---@param score number
---@return any?
function Context:store_best(key, score) end

---Reads a file that the player has given, or else one in the game's folder. If it can't, it gives `nil` and the reason.
---@param name string
---@return string?, string?
function Context:read_file(name) end

---Asks the player whether to save a file, once this tick is over. The name is one that they have given, or a plain name for the current folder. In a browser it is a download.
---@param name string
---@param bytes string
function Context:save_file(name, bytes) end

---Asks the player for a file, which arrives as `offered_file`. A browser shows its chooser. Other hosts offer `suggestion`, which is then looked for in the game's folder.
---@param suggestion string
function Context:ask_for_file(suggestion) end

---Has a file that the player gave offered again whenever it changes on disk.
---@param name string
function Context:watch_file(name) end

---A file that, in this tick, was chosen, dropped on the game or changed. Open it with `read_file`.
---@return string?
function Context:offered_file() end

---Keeps a game in progress: a table of its whole state, with maps, timers and other objects, and where the random numbers have got to. It gives `false` and the reason if it can't.
---@param key string
---@param state any
---@return boolean, string?
function Context:store_game(key, state) end

---The state that `store_game` kept, if there is one. It also puts the random numbers back.
---@param key string
---@return any?
function Context:load_game(key) end

---Draws with this font where there are pixels, unless the player chose one with `--font`. It drops the glyphs that `set_glyph` defined.
---@param font Font
function Context:set_font(font) end

---Drops the glyphs that `set_glyph` defined.
function Context:reset_glyphs() end

---Defines or replaces one glyph, in whatever font is in use. A terminal keeps its own, so choose a character that looks somewhat like the picture.
---@param glyph string
---@param picture Glyph
function Context:set_glyph(glyph, picture) end

---Plays a recording once, as an effect.
---@param sample Sample
function Context:play_sample(sample) end

---Plays a recording from its start, in place of any song, and loops it with no gap.
---@param sample Sample
function Context:play_music(sample) end

---Something that the player does, and the keys that do it. Calls that take an action also take a `Key` or an array of keys.
---@class Action
Action = {}

---The up arrow, W, the gamepad or the touch stick.
---@type Action
Action.UP = nil

---The down arrow, S, the gamepad or the touch stick.
---@type Action
Action.DOWN = nil

---The left arrow, A, the gamepad or the touch stick.
---@type Action
Action.LEFT = nil

---The right arrow, D, the gamepad or the touch stick.
---@type Action
Action.RIGHT = nil

---Enter, Space or the gamepad's lower face button.
---@type Action
Action.CONFIRM = nil

---Escape, or the gamepad's right face button or Start.
---@type Action
Action.CANCEL = nil

---An action that any of these keys does.
---@param keys ActionLike
---@return Action
function Action.new(keys) end

---The same action with one more key.
---@param key Key
---@return Action
function Action:with(key) end

---The same action with one key fewer.
---@param key Key
---@return Action
function Action:without(key) end

---Its keys.
---@return Key[]
function Action:keys() end

---A key, a mouse button or a gamepad button, by its name: `"w"`, `"page-up"`, `"mouse-left"`.
---@class KeyFunctions
Key = {}

---The key of that name, in any letter case.
---@param name string
---@return Key?
function Key.from_name(name) end

---The key that types a character on a US keyboard, with or without Shift.
---@param typed string
---@return Key?
function Key.from_char(typed) end

---The device that has this key. It is never `Device.Touch`, which can act as any key.
---@param key Key
---@return Device
function Key.device(key) end

---The picture being drawn, or a part of it. Every call clips, and every frame starts blank.
---@class Frame
Frame = {}

---The size, in cells.
---@return Size
function Frame:size() end

---The number of columns.
---@return integer
function Frame:width() end

---The number of rows.
---@return integer
function Frame:height() end

---The whole surface as a rectangle.
---@return Rect
function Frame:bounds() end

---The part that isn't clipped: all of it, unless this is a view that hangs over an edge.
---@return Rect
function Frame:visible() end

---The cell at a place, unless that is clipped.
---@param x number
---@param y number
---@return Cell?
---@overload fun(self: Frame, at: PointLike): Cell?
function Frame:get(x, y) end

---Replaces a cell, even with a transparent one.
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, at: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, x: number, y: number, cell: CellLike)
---@overload fun(self: Frame, at: PointLike, cell: CellLike)
function Frame:set(x, y, glyph, fg, bg) end

---Draws one cell, or two for a wide character.
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, at: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, x: number, y: number, cell: CellLike)
---@overload fun(self: Frame, at: PointLike, cell: CellLike)
function Frame:put(x, y, glyph, fg, bg) end

---Replaces every cell.
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, cell: CellLike)
function Frame:clear(glyph, fg, bg) end

---Draws a cell all over a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, rect: RectLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, x: number, y: number, width: number, height: number, cell: CellLike)
---@overload fun(self: Frame, rect: RectLike, cell: CellLike)
function Frame:fill(x, y, width, height, glyph, fg, bg) end

---Draws text, a number or `markup`. A line break starts the next row, under the first.
---@param x number
---@param y number
---@param text Words
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, at: PointLike, text: Words, fg: Color?, bg: Color?)
---@overload fun(self: Frame, x: number, y: number, text: Words, style: StyleLike?)
---@overload fun(self: Frame, at: PointLike, text: Words, style: StyleLike?)
function Frame:print(x, y, text, fg, bg) end

---Draws one line of text in the middle of row `y`.
---@param y number
---@param text Words
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, y: number, text: Words, style: StyleLike?)
function Frame:print_centered(y, text, fg, bg) end

---Draws text in a rectangle, wrapped at spaces, and gives the rows that all of it takes. Rows past the rectangle are clipped.
---@param x number
---@param y number
---@param width number
---@param height number
---@param text Words
---@param align Align
---@param fg Color?
---@param bg Color?
---@return integer
---@overload fun(self: Frame, rect: RectLike, text: Words, align: Align, fg: Color?, bg: Color?): integer
---@overload fun(self: Frame, x: number, y: number, width: number, height: number, text: Words, align: Align, style: StyleLike?): integer
---@overload fun(self: Frame, rect: RectLike, text: Words, align: Align, style: StyleLike?): integer
function Frame:print_wrapped(x, y, width, height, text, align, fg, bg) end

---Draws a line of one cell, both ends included.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, from: PointLike, to_x: number, to_y: number, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, from_x: number, from_y: number, to: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, from: PointLike, to: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Frame, from_x: number, from_y: number, to_x: number, to_y: number, cell: CellLike)
---@overload fun(self: Frame, from: PointLike, to_x: number, to_y: number, cell: CellLike)
---@overload fun(self: Frame, from_x: number, from_y: number, to: PointLike, cell: CellLike)
---@overload fun(self: Frame, from: PointLike, to: PointLike, cell: CellLike)
function Frame:line(from_x, from_y, to_x, to_y, glyph, fg, bg) end

---Draws a frame along the inner edge of a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param border Border|BorderName
---@param fg Color?
---@param bg Color?
---@overload fun(self: Frame, rect: RectLike, border: Border|BorderName, fg: Color?, bg: Color?)
---@overload fun(self: Frame, x: number, y: number, width: number, height: number, border: Border|BorderName, style: StyleLike?)
---@overload fun(self: Frame, rect: RectLike, border: Border|BorderName, style: StyleLike?)
function Frame:border(x, y, width, height, border, fg, bg) end

---Draws a blank box with a frame, and gives the view inside the frame.
---@param x number
---@param y number
---@param width number
---@param height number
---@param border Border|BorderName
---@param fg Color?
---@param bg Color?
---@return Frame
---@overload fun(self: Frame, rect: RectLike, border: Border|BorderName, fg: Color?, bg: Color?): Frame
---@overload fun(self: Frame, x: number, y: number, width: number, height: number, border: Border|BorderName, style: StyleLike?): Frame
---@overload fun(self: Frame, rect: RectLike, border: Border|BorderName, style: StyleLike?): Frame
function Frame:panel(x, y, width, height, border, fg, bg) end

---A part of the surface with its own origin, which clips what is drawn on it.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Frame
---@overload fun(self: Frame, rect: RectLike): Frame
function Frame:view(x, y, width, height) end

---Draws a grid with its top left cell at `at`.
---@param x number
---@param y number
---@param grid Grid
---@overload fun(self: Frame, at: PointLike, grid: Grid)
function Frame:blit(x, y, grid) end

---Draws a sprite's first frame with its anchor at `at`.
---@param x number
---@param y number
---@param sprite Sprite
---@overload fun(self: Frame, at: PointLike, sprite: Sprite)
function Frame:sprite(x, y, sprite) end

---Draws a sprite as it looks `seconds` into its looping animation.
---@param x number
---@param y number
---@param sprite Sprite
---@param seconds number
---@overload fun(self: Frame, at: PointLike, sprite: Sprite, seconds: number)
function Frame:animation(x, y, sprite, seconds) end

---Replaces each cell of a rectangle with what `shader` makes of it, unless that is nothing.
---@param x number
---@param y number
---@param width number
---@param height number
---@param shader fun(x: integer, y: integer, cell: Cell): CellLike?, Color?, Color?
---@overload fun(self: Frame, rect: RectLike, shader: (fun(x: integer, y: integer, cell: Cell): CellLike?, Color?, Color?))
function Frame:shade(x, y, width, height, shader) end

---Changes each cell of a rectangle. `"tint"` takes a colour, and `"fade"` an amount too.
---@param x number
---@param y number
---@param width number
---@param height number
---@param effect EffectName
---@param color Color?
---@param amount number?
---@overload fun(self: Frame, rect: RectLike, effect: EffectName, color: Color?, amount: number?)
---@overload fun(self: Frame, x: number, y: number, width: number, height: number, effect: EffectName)
---@overload fun(self: Frame, rect: RectLike, effect: EffectName)
function Frame:effect(x, y, width, height, effect, color, amount) end

---Darkens the cells that a box at `rect` would shade, to its right and below it.
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: Frame, rect: RectLike)
function Frame:drop_shadow(x, y, width, height) end

---Copies a PC text-mode buffer into a rectangle: a CP437 byte and an attribute for each cell, row by row. See `Cell.from_cp437`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param buffer string
---@overload fun(self: Frame, rect: RectLike, buffer: string)
function Frame:write_cp437(x, y, width, height, buffer) end

---A rectangle as a PC text-mode buffer: a CP437 byte and an attribute for each cell.
---@param x number
---@param y number
---@param width number
---@param height number
---@return string
---@overload fun(self: Frame, rect: RectLike): string
function Frame:read_cp437(x, y, width, height) end

---Plots on this surface with several dots to a cell.
---@param dots Dots
---@return Canvas
function Frame:canvas(dots) end

---A part of this frame, with its own origin, that clips what is drawn on it.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Frame
---@overload fun(self: Frame, rect: RectLike): Frame
function Frame:region(x, y, width, height) end

---How many ticks have run.
---@return integer
function Frame:tick() end

---The seconds of game time so far, for what moves by itself.
---@return number
function Frame:time() end

---A cell's width divided by its height: about 0.5. Projections take it so that circles are round.
---@return number
function Frame:cell_aspect() end

---How many colours reach the player.
---@return ColorDepth
function Frame:colors() end

---What the player is playing with, for words that name it. See `ctx:device`.
---@return Device
function Frame:device() end

---The number of the player whose screen this is. It is 1 unless the game is a room.
---@return integer
function Frame:player() end

---How menus, dialogs and hints look.
---@return Theme
function Frame:theme() end

---Sets how menus, dialogs and hints look, for the rest of this frame.
---@param theme Theme
function Frame:set_theme(theme) end

---A copy of the screen's palette. Change it, and give it to `set_palette`.
---@return Palette
function Frame:palette() end

---Replaces the palette of the whole screen, for this frame.
---@param palette Palette
function Frame:set_palette(palette) end

---How far away what is drawn in a cell is: infinity where nothing with depth is, and 0 outside the frame.
---@param x number
---@param y number
---@return number
---@overload fun(self: Frame, at: PointLike): number
function Frame:depth(x, y) end

---Lays a cell over the picture unless something nearer is there, and tells whether it did.
---@param x number
---@param y number
---@param depth number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@return boolean
---@overload fun(self: Frame, at: PointLike, depth: number, glyph: string, fg: Color?, bg: Color?): boolean
---@overload fun(self: Frame, x: number, y: number, depth: number, cell: CellLike): boolean
---@overload fun(self: Frame, at: PointLike, depth: number, cell: CellLike): boolean
function Frame:put_at_depth(x, y, depth, glyph, fg, bg) end

---Adds to a counter that the statistics (F3) show for this frame.
---@param name string
---@param amount number
function Frame:count(name, amount) end

---Darkens every other row of pixels by `strength`, from 0 to 1. A terminal ignores it.
---@param strength number
function Frame:scanlines(strength) end

---Lays an image over the text. Its place and size are in cells and need not be whole. Only the screen's edge clips it, and a terminal ignores it.
---@param position_x number
---@param position_y number
---@param size_x number
---@param size_y number
---@param image Image
---@overload fun(self: Frame, position: PointLike, size_x: number, size_y: number, image: Image)
---@overload fun(self: Frame, position_x: number, position_y: number, size: PointLike, image: Image)
---@overload fun(self: Frame, position: PointLike, size: PointLike, image: Image)
function Frame:overlay(position_x, position_y, size_x, size_y, image) end

---Cells in rows. Draw on it with `Draw`, and stack grids as layers with `blit`.
---@class Grid
Grid = {}

---The size, in cells.
---@return Size
function Grid:size() end

---The number of columns.
---@return integer
function Grid:width() end

---The number of rows.
---@return integer
function Grid:height() end

---The whole surface as a rectangle.
---@return Rect
function Grid:bounds() end

---The part that isn't clipped: all of it, unless this is a view that hangs over an edge.
---@return Rect
function Grid:visible() end

---The cell at a place, unless that is clipped.
---@param x number
---@param y number
---@return Cell?
---@overload fun(self: Grid, at: PointLike): Cell?
function Grid:get(x, y) end

---Replaces a cell, even with a transparent one.
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, at: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, x: number, y: number, cell: CellLike)
---@overload fun(self: Grid, at: PointLike, cell: CellLike)
function Grid:set(x, y, glyph, fg, bg) end

---Draws one cell, or two for a wide character.
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, at: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, x: number, y: number, cell: CellLike)
---@overload fun(self: Grid, at: PointLike, cell: CellLike)
function Grid:put(x, y, glyph, fg, bg) end

---Replaces every cell.
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, cell: CellLike)
function Grid:clear(glyph, fg, bg) end

---Draws a cell all over a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, rect: RectLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, x: number, y: number, width: number, height: number, cell: CellLike)
---@overload fun(self: Grid, rect: RectLike, cell: CellLike)
function Grid:fill(x, y, width, height, glyph, fg, bg) end

---Draws text, a number or `markup`. A line break starts the next row, under the first.
---@param x number
---@param y number
---@param text Words
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, at: PointLike, text: Words, fg: Color?, bg: Color?)
---@overload fun(self: Grid, x: number, y: number, text: Words, style: StyleLike?)
---@overload fun(self: Grid, at: PointLike, text: Words, style: StyleLike?)
function Grid:print(x, y, text, fg, bg) end

---Draws one line of text in the middle of row `y`.
---@param y number
---@param text Words
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, y: number, text: Words, style: StyleLike?)
function Grid:print_centered(y, text, fg, bg) end

---Draws text in a rectangle, wrapped at spaces, and gives the rows that all of it takes. Rows past the rectangle are clipped.
---@param x number
---@param y number
---@param width number
---@param height number
---@param text Words
---@param align Align
---@param fg Color?
---@param bg Color?
---@return integer
---@overload fun(self: Grid, rect: RectLike, text: Words, align: Align, fg: Color?, bg: Color?): integer
---@overload fun(self: Grid, x: number, y: number, width: number, height: number, text: Words, align: Align, style: StyleLike?): integer
---@overload fun(self: Grid, rect: RectLike, text: Words, align: Align, style: StyleLike?): integer
function Grid:print_wrapped(x, y, width, height, text, align, fg, bg) end

---Draws a line of one cell, both ends included.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, from: PointLike, to_x: number, to_y: number, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, from_x: number, from_y: number, to: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, from: PointLike, to: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Grid, from_x: number, from_y: number, to_x: number, to_y: number, cell: CellLike)
---@overload fun(self: Grid, from: PointLike, to_x: number, to_y: number, cell: CellLike)
---@overload fun(self: Grid, from_x: number, from_y: number, to: PointLike, cell: CellLike)
---@overload fun(self: Grid, from: PointLike, to: PointLike, cell: CellLike)
function Grid:line(from_x, from_y, to_x, to_y, glyph, fg, bg) end

---Draws a frame along the inner edge of a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
---@param border Border|BorderName
---@param fg Color?
---@param bg Color?
---@overload fun(self: Grid, rect: RectLike, border: Border|BorderName, fg: Color?, bg: Color?)
---@overload fun(self: Grid, x: number, y: number, width: number, height: number, border: Border|BorderName, style: StyleLike?)
---@overload fun(self: Grid, rect: RectLike, border: Border|BorderName, style: StyleLike?)
function Grid:border(x, y, width, height, border, fg, bg) end

---Draws a blank box with a frame, and gives the view inside the frame.
---@param x number
---@param y number
---@param width number
---@param height number
---@param border Border|BorderName
---@param fg Color?
---@param bg Color?
---@return Frame
---@overload fun(self: Grid, rect: RectLike, border: Border|BorderName, fg: Color?, bg: Color?): Frame
---@overload fun(self: Grid, x: number, y: number, width: number, height: number, border: Border|BorderName, style: StyleLike?): Frame
---@overload fun(self: Grid, rect: RectLike, border: Border|BorderName, style: StyleLike?): Frame
function Grid:panel(x, y, width, height, border, fg, bg) end

---A part of the surface with its own origin, which clips what is drawn on it.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Frame
---@overload fun(self: Grid, rect: RectLike): Frame
function Grid:view(x, y, width, height) end

---Draws a grid with its top left cell at `at`.
---@param x number
---@param y number
---@param grid Grid
---@overload fun(self: Grid, at: PointLike, grid: Grid)
function Grid:blit(x, y, grid) end

---Draws a sprite's first frame with its anchor at `at`.
---@param x number
---@param y number
---@param sprite Sprite
---@overload fun(self: Grid, at: PointLike, sprite: Sprite)
function Grid:sprite(x, y, sprite) end

---Draws a sprite as it looks `seconds` into its looping animation.
---@param x number
---@param y number
---@param sprite Sprite
---@param seconds number
---@overload fun(self: Grid, at: PointLike, sprite: Sprite, seconds: number)
function Grid:animation(x, y, sprite, seconds) end

---Replaces each cell of a rectangle with what `shader` makes of it, unless that is nothing.
---@param x number
---@param y number
---@param width number
---@param height number
---@param shader fun(x: integer, y: integer, cell: Cell): CellLike?, Color?, Color?
---@overload fun(self: Grid, rect: RectLike, shader: (fun(x: integer, y: integer, cell: Cell): CellLike?, Color?, Color?))
function Grid:shade(x, y, width, height, shader) end

---Changes each cell of a rectangle. `"tint"` takes a colour, and `"fade"` an amount too.
---@param x number
---@param y number
---@param width number
---@param height number
---@param effect EffectName
---@param color Color?
---@param amount number?
---@overload fun(self: Grid, rect: RectLike, effect: EffectName, color: Color?, amount: number?)
---@overload fun(self: Grid, x: number, y: number, width: number, height: number, effect: EffectName)
---@overload fun(self: Grid, rect: RectLike, effect: EffectName)
function Grid:effect(x, y, width, height, effect, color, amount) end

---Darkens the cells that a box at `rect` would shade, to its right and below it.
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: Grid, rect: RectLike)
function Grid:drop_shadow(x, y, width, height) end

---Copies a PC text-mode buffer into a rectangle: a CP437 byte and an attribute for each cell, row by row. See `Cell.from_cp437`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param buffer string
---@overload fun(self: Grid, rect: RectLike, buffer: string)
function Grid:write_cp437(x, y, width, height, buffer) end

---A rectangle as a PC text-mode buffer: a CP437 byte and an attribute for each cell.
---@param x number
---@param y number
---@param width number
---@param height number
---@return string
---@overload fun(self: Grid, rect: RectLike): string
function Grid:read_cp437(x, y, width, height) end

---Plots on this surface with several dots to a cell.
---@param dots Dots
---@return Canvas
function Grid:canvas(dots) end

---A transparent grid.
---@param width number
---@param height number
---@return Grid
---@overload fun(size: SizeLike): Grid
function Grid.new(width, height) end

---A grid of one cell, repeated.
---@param width number
---@param height number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@return Grid
---@overload fun(size: SizeLike, glyph: string, fg: Color?, bg: Color?): Grid
---@overload fun(width: number, height: number, cell: CellLike): Grid
---@overload fun(size: SizeLike, cell: CellLike): Grid
function Grid.filled(width, height, glyph, fg, bg) end

---A grid of the given cells, row by row.
---@param width number
---@param height number
---@param cells CellLike[]
---@return Grid
---@overload fun(size: SizeLike, cells: CellLike[]): Grid
function Grid.from_cells(width, height, cells) end

---The glyphs of each row, as they print.
---@return string[]
function Grid:lines() end

---The grid as a mirror beside it shows it: `(` becomes `)`, `/` becomes `\`, and so on.
---@return Grid
function Grid:flipped() end

---The grid as water under it shows it: `^` becomes `v`, `▀` becomes `▄`, and so on.
---@return Grid
function Grid:flipped_vertically() end

---A surface seen as dots. It draws straight into the cells. See `frame:canvas`.
---@class Canvas
Canvas = {}

---The size, in dots.
---@return Size
function Canvas:size() end

---Lights a dot.
---@param x number
---@param y number
---@param color Color
---@overload fun(self: Canvas, at: PointLike, color: Color)
function Canvas:plot(x, y, color) end

---Lights a line of dots, both ends included.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param color Color
---@overload fun(self: Canvas, from: PointLike, to_x: number, to_y: number, color: Color)
---@overload fun(self: Canvas, from_x: number, from_y: number, to: PointLike, color: Color)
---@overload fun(self: Canvas, from: PointLike, to: PointLike, color: Color)
function Canvas:line(from_x, from_y, to_x, to_y, color) end

---Lights a rectangle of dots.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color Color
---@overload fun(self: Canvas, rect: RectLike, color: Color)
function Canvas:fill(x, y, width, height, color) end

---Lights each dot of a rectangle in the colour that `shader` gives, unless that is transparent.
---@param x number
---@param y number
---@param width number
---@param height number
---@param shader fun(x: integer, y: integer): Color?
---@overload fun(self: Canvas, rect: RectLike, shader: (fun(x: integer, y: integer): Color?))
function Canvas:shade(x, y, width, height, shader) end

---Lights the outline of a circle. It is round where cells are half as wide as they are tall.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@overload fun(self: Canvas, center: PointLike, radius: number, color: Color)
function Canvas:circle(x, y, radius, color) end

---A picture in pixels, to turn into cells or to lay over the text with `Frame.overlay`. Clones share their pixels.
---@class Image
Image = {}

---An image from four bytes a pixel, row by row, with straight alpha.
---@param width number
---@param height number
---@param rgba string
---@return Image
---@overload fun(size: SizeLike, rgba: string): Image
function Image.from_rgba(width, height, rgba) end

---The size in pixels.
---@return Size
function Image:size() end

---Four bytes a pixel, row by row.
---@return string
function Image:rgba() end

---Reads a PNG in the game's folder.
---@param name string
---@return Image
function Image.read(name) end

---A name such as `"light-red"`, `"#rrggbb"`, a palette index, or what these calls give.
---@class ColorFunctions
Color = {}

---Lets what is beneath show through.
---@type Color
Color.TRANSPARENT = nil

---A 24-bit colour.
---@param red number
---@param green number
---@param blue number
---@return Color
function Color.rgb(red, green, blue) end

---A 24-bit colour, written `0xRRGGBB`.
---@param rgb number
---@return Color
function Color.hex(rgb) end

---A palette entry. It follows changes to the palette.
---@param index number
---@return Color
function Color.indexed(index) end

---A named colour such as `light-red`, in any letter case, or one written `#rrggbb`.
---@param name string
---@return Color?
function Color.from_name(name) end

---A 24-bit colour from a hue in turns (0 is red), and a saturation and value from 0 to 1.
---@param hue number
---@param saturation number
---@param value number
---@return Color
function Color.hsv(hue, saturation, value) end

---Whether this is `Color.TRANSPARENT`.
---@param color Color
---@return boolean
function Color.is_transparent(color) end

---The palette index, if it is one.
---@param color Color
---@return integer?
function Color.index(color) end

---Red, green and blue under the default palette. Transparent is black.
---@param color Color
---@return integer, integer, integer
function Color.to_rgb(color) end

---The 24-bit colour a fraction `amount` of the way to `other`, under the default palette.
---@param color Color
---@param other Color
---@param amount number
---@return Color
function Color.mix(color, other, amount) end

---The colour with each channel multiplied: below 1 darkens and above 1 brightens.
---@param color Color
---@param factor number
---@return Color
function Color.scaled(color, factor) end

---How bright it looks, from 0 to 255, under the default palette.
---@param color Color
---@return integer
function Color.luma(color) end

---How text is drawn. Two colours in a row do as well, unless it should blink or be underlined.
---@class Style
Style = {}

---Text in `fg` on `bg`.
---@param fg Color
---@param bg Color?
---@return Style
function Style.new(fg, bg) end

---The same, blinking.
---@return Style
function Style:blinking() end

---The same, underlined.
---@return Style
function Style:underlined() end

---A cell that shows `glyph` in this style.
---@param glyph string
---@return Cell
function Style:cell(glyph) end

---One character, a foreground and a background.
---@class Cell
Cell = {}

---A space on black: what a frame starts as.
---@type Cell
Cell.BLANK = nil

---Covers nothing and cannot be hit.
---@type Cell
Cell.TRANSPARENT = nil

---The loud `?` shown for a character that the font lacks or that doesn't fit its cell.
---@type Cell
Cell.UNKNOWN = nil

---A cell that shows `glyph` in `fg` on `bg`.
---@param glyph string
---@param fg Color?
---@param bg Color?
---@return Cell
---@overload fun(glyph: string, style: StyleLike?): Cell
function Cell.new(glyph, fg, bg) end

---A cell of two square dots, one over the other. Either may be transparent. A glyph that is drawn over it later stands on the lower colour.
---@param upper Color
---@param lower Color
---@return Cell
function Cell.from_halves(upper, lower) end

---A cell from PC text mode: a CP437 byte, and an attribute with the background in its high nibble. All 16 backgrounds are colours; none blinks.
---@param byte number
---@param attribute number
---@return Cell
function Cell.from_cp437(byte, attribute) end

---The CP437 byte and attribute, if the glyph is in CP437 and both colours are among the 16.
---@return integer?, integer?
function Cell:to_cp437() end

---The character.
---@return string
function Cell:glyph() end

---The glyph's colour.
---@return Color
function Cell:fg() end

---The colour behind the glyph.
---@return Color
function Cell:bg() end

---Whether the glyph blinks.
---@return boolean
function Cell:blinks() end

---Whether it is the first of a wide character's two cells.
---@return boolean
function Cell:is_left_half() end

---Whether it is the second of a wide character's two cells.
---@return boolean
function Cell:is_right_half() end

---The left and the right half of a cell whose character is wide, for code that fills a row of cells itself. `frame:put` needs no such help.
---@return Cell, Cell
function Cell:wide_halves() end

---Whether the glyph is underlined.
---@return boolean
function Cell:is_underlined() end

---Whether both colours are transparent, so that the cell covers nothing.
---@return boolean
function Cell:is_transparent() end

---The same cell with another character, of which it is no half.
---@param glyph string
---@return Cell
function Cell:with_glyph(glyph) end

---The same cell with another foreground.
---@param fg Color
---@return Cell
function Cell:with_fg(fg) end

---The same cell with another background.
---@param bg Color
---@return Cell
function Cell:with_bg(bg) end

---The same cell, blinking or not.
---@param on boolean
---@return Cell
function Cell:with_blink(on) end

---The same cell, underlined or not.
---@param on boolean
---@return Cell
function Cell:with_underline(on) end

---This cell laid over `under`. A transparent background keeps the background beneath, and a transparent foreground keeps the glyph beneath.
---@param glyph string
---@param fg Color?
---@param bg Color?
---@return Cell
---@overload fun(self: Cell, under: CellLike): Cell
function Cell:over(glyph, fg, bg) end

---The glyphs of a box's frame.
---@class Border
Border = {}

---`┌─┐`
---@type Border
Border.SINGLE = nil

---`╔═╗`
---@type Border
Border.DOUBLE = nil

---`+-+`
---@type Border
Border.ASCII = nil

---A frame of your own.
---@param horizontal string
---@param vertical string
---@param top_left string
---@param top_right string
---@param bottom_left string
---@param bottom_right string
---@return Border
function Border.new(horizontal, vertical, top_left, top_right, bottom_left, bottom_right) end

---256 colours. Changing an entry recolours every cell that uses its index.
---@class Palette
Palette = {}

---The usual palette, to change.
---@return Palette
function Palette.new() end

---An entry, as a 24-bit colour.
---@param index number
---@return Color
function Palette:get(index) end

---Replaces an entry. An indexed `color` copies that entry.
---@param index number
---@param color Color
function Palette:set(index, color) end

---How `color` looks under this palette, as `0xRRGGBB`. Transparent looks like entry 0.
---@param color Color
---@return integer
function Palette:hex(color) end

---`color` as a 24-bit colour. Transparent stays transparent.
---@param color Color
---@return Color
function Palette:resolve(color) end

---Moves each entry from `first` to `last` up by `steps`, wrapping around.
---@param first number
---@param last number
---@param steps number
function Palette:cycle(first, last, steps) end

---Moves every entry a fraction `amount` of the way to `target`.
---@param target Color
---@param amount number
function Palette:fade(target, amount) end

---The PC's code page 437.
---@class cp437
cp437 = {}

---The character that a byte shows.
---@param byte number
---@return string
function cp437.to_char(byte) end

---The byte that shows a character, if the code page has it.
---@param glyph string
---@return integer?
function cp437.from_char(glyph) end

---The seconds that one tick lasts. Multiply speeds by it.
---@type number
DT = nil

---How often a game is updated, on every host.
---@type integer
TICKS_PER_SECOND = nil

---Text with colour tags, such as `markup("[red]{}[/] hits you", name)`. Each `{}` takes the next value, whose own text is never read as tags.
---@param source Words
---@param ... Words
---@return Text
function markup(source, ...) end

---Text in colours that are chosen as the game runs, to print or to put inside other text.
---@param text Words
---@param fg Color?
---@param bg Color?
---@return Text
---@overload fun(text: Words, style: StyleLike?): Text
function colored(text, fg, bg) end

---The cells that text takes when it is wrapped at `width`: its longest line, and its rows. Colours take none.
---@param text Words
---@param width number?
---@return Size
function measure(text, width) end

---Breaks text into lines of at most `width` cells: at line breaks, else at spaces or between the characters of Chinese and Japanese, else within a word that is too long.
---@param text string
---@param width number
---@return string[]
function wrap(text, width) end

---A list of the characters of a text, each with its accents. Lua's own `sub` and `#` count bytes.
---@param text string
---@return string[]
function chars(text) end

---The cells that the longest line of a text takes when it is printed.
---@param text Words
---@return integer
function text_width(text) end

---The cells that a character takes: 2 for a wide one such as `迷`, 0 for a combining accent, else 1.
---@param glyph string
---@return integer
function glyph_width(glyph) end

---Whether a character fills exactly one cell. See `glyph_width` for the others.
---@param glyph string
---@return boolean
function is_drawable(glyph) end

---The text of a file in the game's folder, with `\n` for every kind of line end.
---@param name string
---@return string
function read_text(name) end

---The bytes of a file in the game's folder.
---@param name string
---@return string
function read_bytes(name) end

---Whether nothing between two tiles blocks the view. For clear tiles it says just what `Sight` says, so it is the same both ways. `is_clear` is asked only about tiles between the two.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param is_clear fun(x: integer, y: integer): boolean
---@return boolean
---@overload fun(from: PointLike, to_x: number, to_y: number, is_clear: (fun(x: integer, y: integer): boolean)): boolean
---@overload fun(from_x: number, from_y: number, to: PointLike, is_clear: (fun(x: integer, y: integer): boolean)): boolean
---@overload fun(from: PointLike, to: PointLike, is_clear: (fun(x: integer, y: integer): boolean)): boolean
function line_of_sight(from_x, from_y, to_x, to_y, is_clear) end

---The tiles that a shot crosses after `from`, ending with `to` or with the first that isn't clear. It reaches whatever is in sight.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param is_clear fun(x: integer, y: integer): boolean
---@return Point[]
---@overload fun(from: PointLike, to_x: number, to_y: number, is_clear: (fun(x: integer, y: integer): boolean)): Point[]
---@overload fun(from_x: number, from_y: number, to: PointLike, is_clear: (fun(x: integer, y: integer): boolean)): Point[]
---@overload fun(from: PointLike, to: PointLike, is_clear: (fun(x: integer, y: integer): boolean)): Point[]
function line_of_fire(from_x, from_y, to_x, to_y, is_clear) end

---The tiles that can be walked to from `from`, nearest first, on a map of `size`. There are none if `from` isn't open itself.
---@param width number
---@param height number
---@param x number
---@param y number
---@param moves Moves
---@param is_open fun(x: integer, y: integer): boolean
---@return Point[]
---@overload fun(size: SizeLike, x: number, y: number, moves: Moves, is_open: (fun(x: integer, y: integer): boolean)): Point[]
---@overload fun(width: number, height: number, from: PointLike, moves: Moves, is_open: (fun(x: integer, y: integer): boolean)): Point[]
---@overload fun(size: SizeLike, from: PointLike, moves: Moves, is_open: (fun(x: integer, y: integer): boolean)): Point[]
function flood(width, height, x, y, moves, is_open) end

---The open tiles of a map of `size`, in groups that hang together, largest first.
---@param width number
---@param height number
---@param moves Moves
---@param is_open fun(x: integer, y: integer): boolean
---@return Point[][]
---@overload fun(size: SizeLike, moves: Moves, is_open: (fun(x: integer, y: integer): boolean)): Point[][]
function regions(width, height, moves, is_open) end

---Draws an empty box in the frame's theme, with a shadow and a title, and gives the area inside.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@param title Words?
---@return Rect
---@overload fun(frame: Frame, area: RectLike, title: Words?): Rect
function window(frame, x, y, width, height, title) end

---Draws a message across the bottom of `area`, in as many rows as it needs: a warning, or "Saved".
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@param text Words
---@param align Align
---@param fg Color?
---@param bg Color?
---@overload fun(frame: Frame, area: RectLike, text: Words, align: Align, fg: Color?, bg: Color?)
---@overload fun(frame: Frame, x: number, y: number, width: number, height: number, text: Words, align: Align, style: StyleLike?)
---@overload fun(frame: Frame, area: RectLike, text: Words, align: Align, style: StyleLike?)
function banner(frame, x, y, width, height, text, align, fg, bg) end

---Draws a box of centred text in the middle of `area`, no larger than it must be: a title card, or "Game over". It takes no input. Gives the box.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@param title Words
---@param text Words
---@return Rect
---@overload fun(frame: Frame, area: RectLike, title: Words, text: Words): Rect
function notice(frame, x, y, width, height, title, text) end

---The colour of a temperature: grey at 0, through red and yellow, to white at 1.
---@param temperature number
---@return Color
function heat_color(temperature) end

---Text that is kept for later, with its colours. `tostring` gives its characters alone.
---@class Text
Text = {}

---Keeps anything that prints. A string is never read as markup.
---@param text Words
---@return Text
function Text.new(text) end

---Reads the tags of `markup` in text that the game's author wrote, as in a file of dialogue. Don't give it a player's text.
---@param source Words
---@return Text
function Text.from_markup(source) end

---The characters, without their colours.
---@return string
function Text:as_str() end

---Whether it has no characters.
---@return boolean
function Text:is_empty() end

---One or more frames of one size, each shown for a time, and an anchor: the cell that lands on the position where the sprite is drawn.
---@class Sprite
Sprite = {}

---Reads a `.sprite`, or any other art file, in the game's folder.
---@param name string
---@return Sprite
function Sprite.read(name) end

---Reads the text of a `.sprite` file.
---@param text string
---@return Sprite
function Sprite.parse(text) end

---A sprite of one frame, anchored at its top left.
---@param grid Grid
---@return Sprite
function Sprite.new(grid) end

---An animation. Smaller frames are padded with transparent cells to the size of the largest.
---@param frames any[]
---@return Sprite
function Sprite.from_frames(frames) end

---A one-colour drawing typed in code. Spaces are transparent, and a first line that is empty is dropped, so that the drawing can start under the opening quote.
---@param text string
---@param fg Color?
---@param bg Color?
---@return Sprite
---@overload fun(text: string, style: StyleLike?): Sprite
function Sprite.from_text(text, fg, bg) end

---The same sprite with another anchor.
---@param x number
---@param y number
---@return Sprite
---@overload fun(self: Sprite, anchor: PointLike): Sprite
function Sprite:with_anchor(x, y) end

---The same sprite with these frame times, in milliseconds. The times repeat if there are fewer than frames, so `{250}` sets them all.
---@param millis number[]
---@return Sprite
function Sprite:with_frame_millis(millis) end

---The sprite in a mirror that stands on its anchor.
---@return Sprite
function Sprite:flipped() end

---The sprite upside down, about its anchor.
---@return Sprite
function Sprite:flipped_vertically() end

---The cell that lands on the sprite's position.
---@return Point
function Sprite:anchor() end

---The size of every frame.
---@return Size
function Sprite:size() end

---The cells that the sprite spans when it is drawn at `position`.
---@param x number
---@param y number
---@return Rect
---@overload fun(self: Sprite, position: PointLike): Rect
function Sprite:bounds_at(x, y) end

---The frames, in order. There is at least one.
---@return Grid[]
function Sprite:frames() end

---A copy of a frame, from 1. The index wraps around.
---@param index number
---@return Grid
function Sprite:frame(index) end

---How long a frame is shown, in milliseconds. The index wraps around.
---@param index number
---@return integer
function Sprite:frame_millis(index) end

---The index of the frame shown `seconds` into the animation, which loops.
---@param seconds number
---@return integer
function Sprite:frame_index_at(seconds) end

---Which of a sprite's frames are playing, for how long they have been, and which way they face. Many can share one sprite.
---@class Animation
Animation = {}

---Loops through all of the frames.
---@return Animation
function Animation.new() end

---Loops through the frames from `first` to `last`, from their start unless they are playing already. So this can be called in every tick.
---@param first number
---@param last number?
function Animation:play(first, last) end

---As `play`, but stays on the last frame.
---@param first number
---@param last number?
function Animation:play_once(first, last) end

---Goes back to the start of the frames that are playing.
function Animation:restart() end

---Counts a tick.
function Animation:update() end

---Draws the sprite in a mirror, or not. It covers the same cells either way, so it stays on its box when it turns round.
---@param flipped boolean
function Animation:set_flipped(flipped) end

---Whether it is drawn in a mirror.
---@return boolean
function Animation:is_flipped() end

---Whether frames that play once have all had their time.
---@param sprite Sprite
---@return boolean
function Animation:is_finished(sprite) end

---The index of the sprite's frame that shows now.
---@param sprite Sprite
---@return integer
function Animation:frame_index(sprite) end

---Draws the frame that shows now, with the sprite's anchor at `at`.
---@param on Frame|Grid
---@param x number
---@param y number
---@param sprite Sprite
---@overload fun(self: Animation, on: Frame|Grid, at: PointLike, sprite: Sprite)
function Animation:draw(on, x, y, sprite) end

---A table of `x` and `y`, as `vec2(x, y)` makes. It adds, subtracts, multiplies and divides, and `==` compares it.
---@class Point
Point = {}

---The top left cell.
---@type Point
Point.ZERO = nil

---One step up.
---@type Point
Point.UP = nil

---One step down.
---@type Point
Point.DOWN = nil

---One step to the left.
---@type Point
Point.LEFT = nil

---One step to the right.
---@type Point
Point.RIGHT = nil

---The cell that holds a position. `vec2` keeps fractions.
---@param x number
---@param y number
---@return Point
---@overload fun(at: PointLike): Point
function Point.new(x, y) end

---A vector one long that points along an angle.
---@param angle number
---@return Point
function Point.from_angle(angle) end

---The length of the straight line to another place.
---@param x number
---@param y number
---@return number
---@overload fun(self: Point, to: PointLike): number
function Point:distance(x, y) end

---The steps to another place, going only across sides.
---@param x number
---@param y number
---@return integer
---@overload fun(self: Point, to: PointLike): integer
function Point:manhattan(x, y) end

---The steps to another place, going diagonally too.
---@param x number
---@param y number
---@return integer
---@overload fun(self: Point, to: PointLike): integer
function Point:chebyshev(x, y) end

---The places to the right, to the left, below and above.
---@return Point[]
function Point:neighbors4() end

---The same four, and then those at the corners.
---@return Point[]
function Point:neighbors8() end

---The position at the middle of this cell or tile. `Vec2.from` gives its top left corner.
---@return Point
function Point:center() end

---The same direction, with x and y each -1, 0 or 1. `(to - from).signum()` is a step toward `to`.
---@return Point
function Point:signum() end

---The cell that holds it.
---@return Point
function Point:floor() end

---The nearest whole place.
---@return Point
function Point:round() end

---How long it is.
---@return number
function Point:length() end

---The same direction, one long, unless it has no length.
---@return Point
function Point:normalize_or_zero() end

---The dot product.
---@param x number
---@param y number
---@return number
---@overload fun(self: Point, other: PointLike): number
function Point:dot(x, y) end

---The place a fraction `amount` of the way to another.
---@param x number
---@param y number
---@param amount number
---@return Point
---@overload fun(self: Point, to: PointLike, amount: number): Point
function Point:lerp(x, y, amount) end

---The angle that it points along.
---@return number
function Point:to_angle() end

---The same at a height.
---@param z number
---@return Vec3
function Point:extend(z) end

---A table of `x`, `y` and `z`, as `vec3(x, y, z)` makes, with the operators of a `Point`.
---@class Vec3
Vec3 = {}

---How long it is.
---@return number
function Vec3:length() end

---The length of the straight line to another place.
---@param x number
---@param y number
---@param z number
---@return number
---@overload fun(self: Vec3, to: Vec3Like): number
function Vec3:distance(x, y, z) end

---The same direction, one long, unless it has no length.
---@return Vec3
function Vec3:normalize_or_zero() end

---The dot product.
---@param x number
---@param y number
---@param z number
---@return number
---@overload fun(self: Vec3, other: Vec3Like): number
function Vec3:dot(x, y, z) end

---The cross product.
---@param x number
---@param y number
---@param z number
---@return Vec3
---@overload fun(self: Vec3, other: Vec3Like): Vec3
function Vec3:cross(x, y, z) end

---The place a fraction `amount` of the way to another.
---@param x number
---@param y number
---@param z number
---@param amount number
---@return Vec3
---@overload fun(self: Vec3, to: Vec3Like, amount: number): Vec3
function Vec3:lerp(x, y, z, amount) end

---The place on the ground beneath it.
---@return Point
function Vec3:truncate() end

---A table of `width` and `height`.
---@class Size
Size = {}

---A size of `width` by `height`.
---@param width number
---@param height number
---@return Size
function Size.new(width, height) end

---Width times height, or 0 if either is negative.
---@return integer
function Size:area() end

---The middle cell.
---@return Point
function Size:center() end

---A table of `x`, `y`, `width` and `height`.
---@class Rect
Rect = {}

---A rectangle with its top left cell at `x`, `y`.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Rect
---@overload fun(rect: RectLike): Rect
function Rect.new(x, y, width, height) end

---A rectangle from its top left cell and its size.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Rect
---@overload fun(origin: PointLike, width: number, height: number): Rect
---@overload fun(x: number, y: number, size: SizeLike): Rect
---@overload fun(origin: PointLike, size: SizeLike): Rect
function Rect.at(x, y, width, height) end

---The top left cell.
---@return Point
function Rect:origin() end

---The width and height.
---@return Size
function Rect:size() end

---The column just past the last.
---@return integer
function Rect:right() end

---The row just past the last.
---@return integer
function Rect:bottom() end

---The middle cell.
---@return Point
function Rect:center() end

---Whether it holds no cell.
---@return boolean
function Rect:is_empty() end

---Whether it holds the cell.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Rect, point: PointLike): boolean
function Rect:contains(x, y) end

---The cells that both hold. The result is empty if there are none.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Rect
---@overload fun(self: Rect, other: RectLike): Rect
function Rect:intersect(x, y, width, height) end

---The same rectangle, moved.
---@param x number
---@param y number
---@return Rect
---@overload fun(self: Rect, by: PointLike): Rect
function Rect:offset(x, y) end

---The rectangle less `x` columns on each side and `y` rows at the top and bottom.
---@param x number
---@param y number
---@return Rect
function Rect:inset(x, y) end

---A rectangle of `size` in the middle of this one.
---@param width number
---@param height number
---@return Rect
---@overload fun(self: Rect, size: SizeLike): Rect
function Rect:centered(width, height) end

---Its cells, row by row.
---@return Point[]
function Rect:points() end

---The cells of the line from `from` to `to`, ends included, that lie in this rectangle.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return Point[]
---@overload fun(self: Rect, from: PointLike, to_x: number, to_y: number): Point[]
---@overload fun(self: Rect, from_x: number, from_y: number, to: PointLike): Point[]
---@overload fun(self: Rect, from: PointLike, to: PointLike): Point[]
function Rect:line_points(from_x, from_y, to_x, to_y) end

---Cuts `width` columns off the left, or as many as there are. Gives them, and the rest.
---@param width number
---@return Rect, Rect
function Rect:split_left(width) end

---Cuts `width` columns off the right. Gives them, and the rest.
---@param width number
---@return Rect, Rect
function Rect:split_right(width) end

---Cuts `height` rows off the top. Gives them, and the rest.
---@param height number
---@return Rect, Rect
function Rect:split_top(height) end

---Cuts `height` rows off the bottom. Gives them, and the rest.
---@param height number
---@return Rect, Rect
function Rect:split_bottom(height) end

---`count` parts side by side, which fill it and differ in width by one column at most.
---@param count number
---@return Rect[]
function Rect:columns(count) end

---`count` parts from the top down, which fill it and differ in height by one row at most.
---@param count number
---@return Rect[]
function Rect:rows(count) end

---A sound effect: a few numbers, synthesised each time it is played.
---@class Sound
Sound = {}

---Two bright rising notes.
---@type Sound
Sound.COIN = nil

---A quick upward sweep.
---@type Sound
Sound.JUMP = nil

---A short, falling crack.
---@type Sound
Sound.HIT = nil

---A soft footfall.
---@type Sound
Sound.STEP = nil

---A blast that sinks to a rumble.
---@type Sound
Sound.EXPLOSION = nil

---A sound of 8 to 20,000 hertz that lasts up to 600 seconds.
---@param frequency number
---@param seconds number
---@param wave Wave
---@param volume number
---@return Sound
function Sound.new(frequency, seconds, wave, volume) end

---The frequency that it starts at, in hertz.
---@return number
function Sound:frequency() end

---Its length, without any delay or release.
---@return number
function Sound:seconds() end

---Its volume.
---@return number
function Sound:volume() end

---Starts at another frequency. A slide or a second note keeps its interval.
---@param frequency number
---@return Sound
function Sound:with_frequency(frequency) end

---Lasts another length of time.
---@param seconds number
---@return Sound
function Sound:with_seconds(seconds) end

---Has another volume.
---@param volume number
---@return Sound
function Sound:with_volume(volume) end

---Comes from the left (-1 or less), the middle (0) or the right (1 or more).
---@param pan number
---@return Sound
function Sound:with_pan(pan) end

---Sets the part of each cycle, between 0 and 1, for which a square wave is high.
---@param duty number
---@return Sound
function Sound:with_duty(duty) end

---Starts some seconds after it is played. Several delayed sounds make a fanfare.
---@param seconds number
---@return Sound
function Sound:with_delay(seconds) end

---Slides evenly in pitch, reaching `frequency` as it ends. Zero means as low as possible.
---@param frequency number
---@return Sound
function Sound:with_slide(frequency) end

---Jumps to `frequency` when it has played for `after` seconds.
---@param frequency number
---@param after number
---@return Sound
function Sound:with_second_note(frequency, after) end

---Wavers by up to 48 `semitones` each way, up to 100 times a second.
---@param semitones number
---@param per_second number
---@return Sound
function Sound:with_vibrato(semitones, per_second) end

---Rises for `attack` seconds, falls for `decay` seconds to the level `sustain` (0 to 1), and fades for `release` seconds once its length is over.
---@param attack number
---@param decay number
---@param sustain number
---@param release number
---@return Sound
function Sound:with_envelope(attack, decay, sustain, release) end

---Faded and panned for a source that is `right` of the listener and `ahead` of them.
---@param right number
---@param ahead number
---@param range number
---@return Sound
function Sound:heard_at(right, ahead, range) end

---A piece of music. Clones share their notes, so they are cheap.
---@class Song
Song = {}

---Reads a `.song` file in the game's folder.
---@param name string
---@return Song
function Song.read(name) end

---Reads the `.song` notation, which `docs/sound.md` describes.
---@param text string
---@return Song
function Song.parse(text) end

---Its length, with any loop played once.
---@return number
function Song:seconds() end

---Whether it plays until it is stopped.
---@return boolean
function Song:loops() end

---The same song, ending where it would have looped.
---@return Song
function Song:once() end

---As Lua's own, but from the run's seed. In `draw` it has a stream for that frame alone.
---@param first number?
---@param second number?
---@return number
function math.random(first, second) end

---Starts the random numbers again from a seed. Each run has a fresh one already.
---@param seed number?
function math.randomseed(seed) end

---The value a fraction `t` of the way from `from` to `to`.
---@param from number
---@param to number
---@param amount number
---@return number
function math.lerp(from, to, amount) end

---Well-mixed bits for a pair of numbers: randomness with no state, for use in `draw`.
---@param x number
---@param y number
---@return integer
function math.hash(x, y) end

---Random numbers that a seed fixes, on every platform and in every release.
---@class Rng
Rng = {}

---The stream of numbers for `seed`.
---@param seed number
---@return Rng
function Rng.new(seed) end

---A separate stream, so that drawing from one doesn't shift the other: one for the level, say, and one for sparks.
---@return Rng
function Rng:fork() end

---32 random bits.
---@return integer
function Rng:bits() end

---An integer from `least` to `most`, both included. If either is a float, it is a float.
---@param least number
---@param most number
---@return number
function Rng:range(least, most) end

---True with the given probability, from 0 to 1.
---@param probability number
---@return boolean
function Rng:chance(probability) end

---The sum of a roll.
---@param dice Dice|string
---@return integer
function Rng:roll(dice) end

---One of the items, unless there are none.
---@param items any[]
---@return any
function Rng:pick(items) end

---One of the items, each as likely as its weight, unless no weight is above 0.
---@param items any[]
---@param weight fun(item: any): number
---@return any?
function Rng:pick_weighted(items, weight) end

---Puts the items in a random order.
---@param items any[]
function Rng:shuffle(items) end

---Some dice with the same number of sides, and a bonus: `2d6+1`. `Rng.roll` rolls them.
---@class Dice
Dice = {}

---`count` dice, each numbered from 1 to `sides`. Dice with no sides add nothing.
---@param count number
---@param sides number
---@return Dice
function Dice.new(count, sides) end

---Reads dice such as `"2d6+1"`. `Rng:roll` takes that text too.
---@param text Dice|string
---@return Dice
function Dice.parse(text) end

---The same dice, with this much more added to every roll.
---@param bonus number
---@return Dice
function Dice:plus(bonus) end

---The lowest roll.
---@return integer
function Dice:min() end

---The highest roll.
---@return integer
function Dice:max() end

---A queue of turns, for actors of different speeds. Time is in any unit that the game likes, and actors that are due together go in the order that they were added.
---@class Turns
Turns = {}

---An empty queue, at time 0.
---@return Turns
function Turns.new() end

---Gives an actor one turn, `delay` from now.
---@param actor any
---@param delay number
function Turns:add(actor, delay) end

---Takes out the actor whose turn is next, and moves time on to it. Add the actor again for another turn.
---@return any?
function Turns:pop() end

---The actor whose turn is next.
---@return any?
function Turns:peek() end

---Takes out every turn of an actor, as when it dies.
---@param actor any
function Turns:remove(actor) end

---The time of the last turn that was taken out.
---@return integer
function Turns:now() end

---A list of the actors, in the order of their turns.
---@return any[]
function Turns:iter() end

---Counts down, once or again and again. Times are rounded to whole ticks, and last at least one.
---@class Timer
Timer = {}

---A timer that runs from now, once.
---@param seconds number
---@return Timer
function Timer.new(seconds) end

---A timer that runs from now, and starts again whenever it ends.
---@param seconds number
---@return Timer
function Timer.repeating(seconds) end

---A timer that waits for `restart`: for a flash, or a grace period.
---@param seconds number
---@return Timer
function Timer.stopped(seconds) end

---Counts a tick, and tells whether the time ran out in it.
---@return boolean
function Timer:update() end

---Starts the whole time again.
function Timer:restart() end

---Ends it now, with no word from `update`.
function Timer:stop() end

---Whether any time is left.
---@return boolean
function Timer:is_running() end

---The seconds that are left.
---@return number
function Timer:remaining() end

---How much of the time has passed, from 0 to 1.
---@return number
function Timer:progress() end

---Lets something happen only so often. It starts ready.
---@class Cooldown
Cooldown = {}

---A cooldown of this long.
---@param seconds number
---@return Cooldown
function Cooldown.new(seconds) end

---Counts a tick.
function Cooldown:update() end

---Tells whether it was ready, and if so starts the wait.
---@return boolean
function Cooldown:trigger() end

---Whether the wait is over.
---@return boolean
function Cooldown:is_ready() end

---How much of the wait has passed, from 0 to 1.
---@return number
function Cooldown:progress() end

---How a change gathers and loses speed.
---@class EaseFunctions
Ease = {}

---How far the change has got when `time`, from 0 to 1, has passed. It is exactly 0 before the start and exactly 1 after the end.
---@param ease Ease
---@param time number
---@return number
function Ease.at(ease, time) end

---A value that takes time to reach another.
---@class Tween
Tween = {}

---Moves a number, a place or a colour from `from` to `to`, over `seconds`.
---@param from any
---@param to any
---@param seconds number
---@return Tween
function Tween.new(from, to, seconds) end

---The same tween on another curve.
---@param ease Ease
---@return Tween
function Tween:with_ease(ease) end

---Counts a tick, and tells whether it arrived in it.
---@return boolean
function Tween:update() end

---Sets out from where it is now, unless it is bound for `target` already. So this can be called in every tick, to follow a score or a health.
---@param target any
function Tween:go_to(target) end

---Where it is now.
---@return any
function Tween:value() end

---Whether it is still on its way.
---@return boolean
function Tween:is_running() end

---What `Particles.emit` throws out.
---@class Burst
Burst = {}

---`count` sparks that fly every way, slow down, and fade from yellow to red in half a second.
---@param count number
---@return Burst
function Burst.new(count) end

---The glyphs that a particle goes through in its life: up to 8.
---@param glyphs string
---@return Burst
function Burst:with_glyphs(glyphs) end

---The colours at the start and the end of a particle's life.
---@param first Color
---@param last Color
---@return Burst
function Burst:with_colors(first, last) end

---The speed of the fastest particle.
---@param speed number
---@return Burst
function Burst:with_speed(speed) end

---Throws them in a fan that is `spread` wide, around `angle`. Both are radians: 0 is to the right, and `-math.pi / 2` is up.
---@param angle number
---@param spread number
---@return Burst
function Burst:with_direction(angle, spread) end

---How long the last particle lives.
---@param seconds number
---@return Burst
function Burst:with_seconds(seconds) end

---The downward speed that a particle gains in a second. Smoke's is negative.
---@param gravity number
---@return Burst
function Burst:with_gravity(gravity) end

---How fast the air slows a particle: 0 is not at all, and 2 is usual.
---@param drag number
---@return Burst
function Burst:with_drag(drag) end

---Glyphs that fly, fade and go. They have random numbers of their own, so adding an effect never changes a game's luck.
---@class Particles
Particles = {}

---None yet.
---@return Particles
function Particles.new() end

---Throws out a burst from a place, in cells.
---@param x number
---@param y number
---@param burst Burst
---@overload fun(self: Particles, at: PointLike, burst: Burst)
function Particles:emit(x, y, burst) end

---Moves them by a tick.
function Particles:update() end

---Draws them, moved by `offset`: where a camera shows the world's origin, say.
---@param on Frame|Grid
---@param x number?
---@param y number?
---@overload fun(self: Particles, on: Frame|Grid, offset: PointLike?)
function Particles:draw(on, x, y) end

---Each particle's place and look, to draw some other way: only where it is lit, say.
---@return Spark[]
function Particles:iter() end

---How many are alive.
---@return integer
function Particles:len() end

---Whether none is alive.
---@return boolean
function Particles:is_empty() end

---Ends them all, as for a new level.
function Particles:clear() end

---A rectangle of tiles, which may be any values. Its places count from 0.
---@class Map
Map = {}

---Reads a map that is typed in a file in the game's folder, as `from_text` does.
---@param name string
---@param legend (fun(glyph: string): any)?
---@return Map
function Map.read(name, legend) end

---A map typed as text, a character to a tile and a line to a row. Blank lines and the spaces around a row are ignored. The tiles are the characters, or what `legend` makes of them.
---@param text string
---@param legend (fun(glyph: string): any)?
---@return Map
function Map.from_text(text, legend) end

---A map of one tile, repeated.
---@param width number
---@param height number
---@param tile any
---@return Map
---@overload fun(size: SizeLike, tile: any): Map
function Map.filled(width, height, tile) end

---A map of what `tile` gives for each place, row by row.
---@param width number
---@param height number
---@param tile fun(x: integer, y: integer): any
---@return Map
---@overload fun(size: SizeLike, tile: (fun(x: integer, y: integer): any)): Map
function Map.from_fn(width, height, tile) end

---A map of the given tiles, row by row.
---@param width number
---@param height number
---@param tiles any[]
---@return Map
---@overload fun(size: SizeLike, tiles: any[]): Map
function Map.from_tiles(width, height, tiles) end

---A map of the same size, of what `change` makes of each place and tile.
---@param change fun(x: integer, y: integer, tile: any): any
---@return Map
function Map:map(change) end

---The size, in tiles.
---@return Size
function Map:size() end

---The number of columns.
---@return integer
function Map:width() end

---The number of rows.
---@return integer
function Map:height() end

---The whole map as a rectangle.
---@return Rect
function Map:bounds() end

---A tile, unless the place is off the map.
---@param x number
---@param y number
---@return any
---@overload fun(self: Map, at: PointLike): any
function Map:get(x, y) end

---Whether a place is on the map and holds `tile`.
---@param x number
---@param y number
---@param tile any
---@return boolean
---@overload fun(self: Map, at: PointLike, tile: any): boolean
function Map:is(x, y, tile) end

---Replaces a tile. A place off the map changes nothing.
---@param x number
---@param y number
---@param tile any
---@overload fun(self: Map, at: PointLike, tile: any)
function Map:set(x, y, tile) end

---Replaces the tiles of a rectangle, as far as it lies on the map.
---@param x number
---@param y number
---@param width number
---@param height number
---@param tile any
---@overload fun(self: Map, rect: RectLike, tile: any)
function Map:fill(x, y, width, height, tile) end

---The places that hold `tile`, row by row.
---@param tile any
---@return Point[]
function Map:find(tile) end

---Puts `with` in the place of each `tile`, and gives those places. It turns the marks in a typed level into the places of its monsters.
---@param tile any
---@param with any
---@return Point[]
function Map:take(tile, with) end

---Every tile, row by row.
---@return any[]
function Map:tiles() end

---The tiles to step on from `from`, ending with `to`, by the cheapest way, unless there is none. See `Pathfinder`.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param moves Moves
---@param cost TileRule
---@return Point[]?
---@overload fun(self: Map, from: PointLike, to_x: number, to_y: number, moves: Moves, cost: TileRule): Point[]?
---@overload fun(self: Map, from_x: number, from_y: number, to: PointLike, moves: Moves, cost: TileRule): Point[]?
---@overload fun(self: Map, from: PointLike, to: PointLike, moves: Moves, cost: TileRule): Point[]?
function Map:route(from_x, from_y, to_x, to_y, moves, cost) end

---How far every tile is from the nearest of `goals`.
---@param goals PointLike[]
---@param moves Moves
---@param cost TileRule
---@return Distances
function Map:distances(goals, moves, cost) end

---The view from `eye`, out to a circle of `radius` tiles.
---@param x number
---@param y number
---@param radius number
---@param is_clear TileRule
---@return Sight
---@overload fun(self: Map, eye: PointLike, radius: number, is_clear: TileRule): Sight
function Map:sight(x, y, radius, is_clear) end

---Whether nothing between two tiles blocks the view. See `line_of_sight`.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param is_clear TileRule
---@return boolean
---@overload fun(self: Map, from: PointLike, to_x: number, to_y: number, is_clear: TileRule): boolean
---@overload fun(self: Map, from_x: number, from_y: number, to: PointLike, is_clear: TileRule): boolean
---@overload fun(self: Map, from: PointLike, to: PointLike, is_clear: TileRule): boolean
function Map:line_of_sight(from_x, from_y, to_x, to_y, is_clear) end

---The tiles that can be walked to from `from`. See `flood`.
---@param x number
---@param y number
---@param moves Moves
---@param is_open TileRule
---@return Point[]
---@overload fun(self: Map, from: PointLike, moves: Moves, is_open: TileRule): Point[]
function Map:flood(x, y, moves, is_open) end

---The open tiles, in groups that hang together. See `regions`.
---@param moves Moves
---@param is_open TileRule
---@return Point[][]
function Map:regions(moves, is_open) end

---Finds the cheapest route between two tiles. It keeps its memory, so a repeated search allocates nothing. For a single search, `Map.route` is shorter.
---@class Pathfinder
Pathfinder = {}

---A pathfinder for maps of `size`.
---@param width number
---@param height number
---@param moves Moves
---@return Pathfinder
---@overload fun(size: SizeLike, moves: Moves): Pathfinder
function Pathfinder.new(width, height, moves) end

---The size of the map, in tiles.
---@return Size
function Pathfinder:size() end

---The tiles to step on from `from`, ending with `to`, unless there is no way.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param cost_at fun(x: integer, y: integer): boolean|integer
---@return Point[]?
---@overload fun(self: Pathfinder, from: PointLike, to_x: number, to_y: number, cost_at: (fun(x: integer, y: integer): boolean|integer)): Point[]?
---@overload fun(self: Pathfinder, from_x: number, from_y: number, to: PointLike, cost_at: (fun(x: integer, y: integer): boolean|integer)): Point[]?
---@overload fun(self: Pathfinder, from: PointLike, to: PointLike, cost_at: (fun(x: integer, y: integer): boolean|integer)): Point[]?
function Pathfinder:route(from_x, from_y, to_x, to_y, cost_at) end

---What the last route cost, if one was found: the sum over the tiles that it steps on.
---@return number?
function Pathfinder:cost() end

---How far every tile is from the nearest goal: a Dijkstra map. One search serves any number of walkers, who chase, flee or explore by stepping downhill. A repeated search allocates nothing.
---@class Distances
Distances = {}

---Distances on maps of `size`, with no goal yet.
---@param width number
---@param height number
---@param moves Moves
---@return Distances
---@overload fun(size: SizeLike, moves: Moves): Distances
function Distances.new(width, height, moves) end

---The size of the map, in tiles.
---@return Size
function Distances:size() end

---Measures the way to the nearest of `goals` from everywhere. A goal may have a `cost` of its own: one of -10 is worth ten more steps than one of 0.
---@param goals PointLike[]
---@param cost_at fun(x: integer, y: integer): boolean|integer
function Distances:search(goals, cost_at) end

---Turns the goals of the last search into dangers: downhill now leads away from them, and out of dead ends where there is time.
function Distances:flee() end

---What the way from a tile to its goal costs, unless there is none.
---@param x number
---@param y number
---@return number?
---@overload fun(self: Distances, from: PointLike): number?
function Distances:cost_from(x, y) end

---The best tile to step on from `from`, unless it is a goal or has no way to one.
---@param x number
---@param y number
---@return Point?
---@overload fun(self: Distances, from: PointLike): Point?
function Distances:step_from(x, y) end

---Every step from `from` that gets nearer, best first: for a walker whose best step is taken.
---@param x number
---@param y number
---@return Point[]
---@overload fun(self: Distances, from: PointLike): Point[]
function Distances:downhill_from(x, y) end

---The tiles to step on from `from`, ending with a goal. There are none if there is no way.
---@param x number
---@param y number
---@return Point[]
---@overload fun(self: Distances, from: PointLike): Point[]
function Distances:path_from(x, y) end

---The tile with the dearest way to a goal: where the stairs go.
---@return Point?
function Distances:farthest() end

---A field of view, and the memory of every earlier one. A repeated look allocates nothing.
---@class Sight
Sight = {}

---Sight on a map of `size`, of which nothing has been seen.
---@param width number
---@param height number
---@return Sight
---@overload fun(size: SizeLike): Sight
function Sight.new(width, height) end

---The size of the map, in tiles.
---@return Size
function Sight:size() end

---Replaces the view with that from `eye`, out to a circle of `radius` tiles. The walls that bound it are in view too. `is_clear` is asked only about tiles on the map.
---@param x number
---@param y number
---@param radius number
---@param is_clear fun(x: integer, y: integer): boolean
---@overload fun(self: Sight, eye: PointLike, radius: number, is_clear: (fun(x: integer, y: integer): boolean))
function Sight:look(x, y, radius, is_clear) end

---The same, where only the tiles that are lit come into view. A torch can then be seen across a hall that stays unknown.
---@param x number
---@param y number
---@param radius number
---@param is_clear fun(x: integer, y: integer): boolean
---@param is_lit fun(x: integer, y: integer): boolean
---@overload fun(self: Sight, eye: PointLike, radius: number, is_clear: (fun(x: integer, y: integer): boolean), is_lit: (fun(x: integer, y: integer): boolean))
function Sight:look_lit(x, y, radius, is_clear, is_lit) end

---Adds the view from another eye, such as a companion's.
---@param x number
---@param y number
---@param radius number
---@param is_clear fun(x: integer, y: integer): boolean
---@overload fun(self: Sight, eye: PointLike, radius: number, is_clear: (fun(x: integer, y: integer): boolean))
function Sight:look_also(x, y, radius, is_clear) end

---Whether a tile is in view.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Sight, at: PointLike): boolean
function Sight:sees(x, y) end

---Whether a tile is in view or ever was.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Sight, at: PointLike): boolean
function Sight:remembers(x, y) end

---The tiles in view, each once.
---@return Point[]
function Sight:tiles() end

---Remembers a tile without seeing it, as a magic map does.
---@param x number
---@param y number
---@overload fun(self: Sight, at: PointLike)
function Sight:reveal(x, y) end

---Forgets the view and all earlier ones.
function Sight:forget() end

---Copies the tiles in view from `world` to `memory`. Draw from that, and a door that was shut behind the player's back still looks open.
---@param world Map
---@param memory Map
function Sight:memorize(world, memory) end

---Something that shines.
---@class Lamp
Lamp = {}

---A lamp on a tile, whose light has faded to nothing just past `radius` tiles.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@return Lamp
---@overload fun(at: PointLike, radius: number, color: Color): Lamp
function Lamp.new(x, y, radius, color) end

---The same, this many times as bright. Vary it for a flicker.
---@param strength number
---@return Lamp
function Lamp:with_strength(strength) end

---The light that falls on each tile. Lamps cast shadows, and their colours add up.
---@class Lighting
Lighting = {}

---Darkness on a map of `size`.
---@param width number
---@param height number
---@return Lighting
---@overload fun(size: SizeLike): Lighting
function Lighting.new(width, height) end

---The size of the map, in tiles.
---@return Size
function Lighting:size() end

---The same, with light of this colour everywhere besides the lamps'.
---@param color Color
---@return Lighting
function Lighting:with_ambient(color) end

---Replaces the light with that of `lamps`. `is_clear` is asked only about tiles on the map.
---@param lamps Lamp[]
---@param is_clear fun(x: integer, y: integer): boolean
function Lighting:shine(lamps, is_clear) end

---The same, as someone sees it. What is out of `sight` gets only the ambient light, and a wall is lit only from the side that is seen, so a torch in the next room doesn't glow through it.
---@param sight Sight
---@param lamps Lamp[]
---@param is_clear fun(x: integer, y: integer): boolean
function Lighting:shine_for(sight, lamps, is_clear) end

---How something of `color` looks on a tile. Strong light makes it brighter than it is, and a transparent colour stays so.
---@param x number
---@param y number
---@param color Color
---@return Color
---@overload fun(self: Lighting, at: PointLike, color: Color): Color
function Lighting:lit(x, y, color) end

---The same at a position, with the light blended between the tiles' middles: for tiles of several cells, and things that glide.
---@param x number
---@param y number
---@param color Color
---@return Color
---@overload fun(self: Lighting, position: PointLike, color: Color): Color
function Lighting:lit_smoothly(x, y, color) end

---How bright the light on a tile is: 0 in the dark, and 1 beside one lamp.
---@param x number
---@param y number
---@return number
---@overload fun(self: Lighting, at: PointLike): number
function Lighting:brightness(x, y) end

---Generates rooms that are scattered over the map, and corridors between neighbours.
---@class Rooms
Rooms = {}

---As many rooms as fit, of 4 to 10 tiles a side, with a few loops.
---@return Rooms
function Rooms.new() end

---Gives rooms sides from `least` to `most` tiles.
---@param least number
---@param most number
---@return Rooms
function Rooms:with_sides(least, most) end

---Stops at this many rooms, of at least one.
---@param most number
---@return Rooms
function Rooms:with_count(most) end

---Sets the chance that a room gets a corridor more than it needs, from 0 to 1.
---@param chance number
---@return Rooms
function Rooms:with_loops(chance) end

---Digs a map of `size`.
---@param width number
---@param height number
---@param rng Rng?
---@return Layout
---@overload fun(self: Rooms, size: SizeLike, rng: Rng?): Layout
function Rooms:generate(width, height, rng) end

---Generates rooms by binary space partition: the map is cut in two again and again, and each part gets a room. They fill the map more evenly than `Rooms` do.
---@class Bsp
Bsp = {}

---Rooms of 4 to 10 tiles a side, with a few loops.
---@return Bsp
function Bsp.new() end

---Gives rooms sides from `least` to `most` tiles.
---@param least number
---@param most number
---@return Bsp
function Bsp:with_sides(least, most) end

---Sets the chance that a room gets a corridor more than it needs, from 0 to 1.
---@param chance number
---@return Bsp
function Bsp:with_loops(chance) end

---Digs a map of `size`.
---@param width number
---@param height number
---@param rng Rng?
---@return Layout
---@overload fun(self: Bsp, size: SizeLike, rng: Rng?): Layout
function Bsp:generate(width, height, rng) end

---Generates winding caves. Tunnels join those that would be cut off.
---@class Caves
Caves = {}

---Caves that take about half of the map.
---@return Caves
function Caves.new() end

---Sets the share of tiles that start as floor: 0.45 gives burrows, and 0.6 one great hall.
---@param share number
---@return Caves
function Caves:with_openness(share) end

---Digs a map of `size`.
---@param width number
---@param height number
---@param rng Rng?
---@return Layout
---@overload fun(self: Caves, size: SizeLike, rng: Rng?): Layout
function Caves:generate(width, height, rng) end

---Generates a maze of passages one tile wide. Tiles whose x and y are both odd are floor, so a map with odd sides has no spare row or column.
---@class Maze
Maze = {}

---A maze with exactly one way between any two tiles.
---@return Maze
function Maze.new() end

---Sets the chance that a dead end is broken through, from 0 to 1.
---@param chance number
---@return Maze
function Maze:with_loops(chance) end

---Digs a map of `size`.
---@param width number
---@param height number
---@param rng Rng?
---@return Layout
---@overload fun(self: Maze, size: SizeLike, rng: Rng?): Layout
function Maze:generate(width, height, rng) end

---What a generator dug out of solid rock.
---@class Layout
Layout = {}

---The size of the map, in tiles.
---@return Size
function Layout:size() end

---A map of the game's own tiles.
---@param floor any
---@param wall any
---@return Map
function Layout:to_map(floor, wall) end

---Whether a tile was dug out.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Layout, at: PointLike): boolean
function Layout:is_floor(x, y) end

---Every floor tile, row by row. Shuffle them, and pop a place for each monster.
---@return Point[]
function Layout:floors() end

---The rooms' floors, which never touch. Caves and mazes have none.
---@return Rect[]
function Layout:rooms() end

---The gaps in the rooms' walls that a door would close. No two are side by side.
---@return Point[]
function Layout:doorways() end

---Smooth random values over an endless plane, for hills, moss, clouds and flicker. It has no state, so `draw` can use it, and it is the same on every host.
---@class Noise
Noise = {}

---Noise with hills about 8 tiles wide, and three octaves. Take the seed from `rng.bits()`.
---@param seed number
---@return Noise
function Noise.new(seed) end

---Makes the hills about this many tiles wide.
---@param tiles number
---@return Noise
function Noise:with_scale(tiles) end

---Sets the layers of detail, from 1 to 12. Each is half as wide and high as the last.
---@param octaves number
---@return Noise
function Noise:with_octaves(octaves) end

---The value at a tile or a position: from 0 to 1, and mostly near a half.
---@param x number
---@param y number
---@return number
---@overload fun(self: Noise, position: PointLike): number
function Noise:at(x, y) end

---A box that moves against tiles: a table with a `position` and a `velocity`, in tiles.
---@class Body
Body = {}

---A box at rest with its top left corner at `position`. A side is from 1/16 to 256 tiles.
---@param position_x number
---@param position_y number
---@param size_x number
---@param size_y number
---@return Body
---@overload fun(position: PointLike, size_x: number, size_y: number): Body
---@overload fun(position_x: number, position_y: number, size: PointLike): Body
---@overload fun(position: PointLike, size: PointLike): Body
function Body.new(position_x, position_y, size_x, size_y) end

---A box at rest with its feet in the middle of a tile's lower edge.
---@param tile_x number
---@param tile_y number
---@param size_x number
---@param size_y number
---@return Body
---@overload fun(tile: PointLike, size_x: number, size_y: number): Body
---@overload fun(tile_x: number, tile_y: number, size: PointLike): Body
---@overload fun(tile: PointLike, size: PointLike): Body
function Body.standing(tile_x, tile_y, size_x, size_y) end

---The width and height.
---@return Point
function Body:size() end

---The middle.
---@return Point
function Body:center() end

---The middle of the lower edge.
---@return Point
function Body:feet() end

---The tiles that it overlaps: where to look for coins and spikes.
---@return Rect
function Body:tiles() end

---Whether the two boxes overlap.
---@param other Body
---@return boolean
function Body:overlaps(other) end

---The sides that ran into something in the last step, or rest against something after it.
---@return Sides
function Body:touching() end

---Whether its middle was in front of a ladder after the last step, so that it can climb.
---@return boolean
function Body:is_on_ladder() end

---Whether it stood on a ladder's top after the last step. To climb down from there, call `drop_through`.
---@return boolean
function Body:is_above_ladder() end

---Lets the next step sink through the one-way tile, ladder's top or platform that it stands on.
function Body:drop_through() end

---Moves by one tick of its velocity, up to 4,096 tiles. `block` is asked about places off the map too, so the game decides whether the edge is a wall or a pit.
---@param block fun(x: integer, y: integer): Block?
function Body:step(block) end

---The same, among moving platforms, which have made their own step in this tick already. It lands on them from above, as on one-way tiles, and rides along.
---@param platforms Body[]
---@param block fun(x: integer, y: integer): Block?
function Body:step_among(platforms, block) end

---Gives a `Body` gravity, a run and a jump that forgives a late or an early press. Letting go of the key makes the jump lower.
---@class Legs
Legs = {}

---Legs that run 8 tiles a second, and jump onto a ledge 3 tiles up.
---@return Legs
function Legs.new() end

---Runs this many tiles a second.
---@param speed number
---@return Legs
function Legs:with_speed(speed) end

---Jumps `height` tiles high, and takes `seconds` to get there. Gravity follows from the two.
---@param height number
---@param seconds number
---@return Legs
function Legs:with_jump(height, seconds) end

---Sets the body's velocity for this tick, and tells whether it jumped. Call it before the body's step. `run` is from -1 to 1, as `ctx:axis` gives it.
---@param body Body
---@param run number
---@param ctx Context
---@param jump ActionLike
---@return boolean
function Legs:update(body, run, ctx, jump) end

---Throws the body `height` tiles up, whatever is held: off a spring, or an enemy's head.
---@param body Body
---@param height number
function Legs:launch(body, height) end

---A camera that follows something over a map, stops at the map's edge, and shakes.
---@class Camera2d
Camera2d = {}

---A camera over an endless map, whose tiles are square: two cells wide and one high.
---@return Camera2d
function Camera2d.new() end

---Stops at the edge of these tiles, such as a map's size, and draws no others. A map that is smaller than the view is centred.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Camera2d
---@overload fun(self: Camera2d, tiles: RectLike): Camera2d
function Camera2d:with_bounds(x, y, width, height) end

---Gives each tile this many cells, from 1 to 256 a side. `(2, 1)` and `(4, 2)` are square.
---@param width number
---@param height number
---@return Camera2d
---@overload fun(self: Camera2d, cells: SizeLike): Camera2d
function Camera2d:with_tile_size(width, height) end

---Trails what it follows, and makes up about two thirds of the way in this many seconds.
---@param seconds number
---@return Camera2d
function Camera2d:with_lag(seconds) end

---Stays still while what it follows is within this many tiles of the middle, along x and y.
---@param x number
---@param y number
---@return Camera2d
---@overload fun(self: Camera2d, tiles: PointLike): Camera2d
function Camera2d:with_slack(x, y) end

---The position that it looks at, before the map's edge holds it back.
---@return Point
function Camera2d:center() end

---Looks at a position at once, as at the start of a level.
---@param x number
---@param y number
---@overload fun(self: Camera2d, position: PointLike)
function Camera2d:jump_to(x, y) end

---Moves toward a position, and lets a shake die down. Call it once in every tick.
---@param x number
---@param y number
---@overload fun(self: Camera2d, position: PointLike)
function Camera2d:follow(x, y) end

---Shakes by up to `tiles`, dying down over `seconds`, unless it is shaking harder already. It draws none of the game's random numbers.
---@param tiles number
---@param seconds number
function Camera2d:shake(tiles, seconds) end

---What it shows in an area of the screen.
---@param x number
---@param y number
---@param width number
---@param height number
---@return Viewport
---@overload fun(self: Camera2d, area: RectLike): Viewport
function Camera2d:view(x, y, width, height) end

---A `Camera2d` laid on an area of the screen. It turns positions into cells and back, and what it draws is clipped to the area.
---@class Viewport
Viewport = {}

---The area of the screen.
---@return Rect
function Viewport:area() end

---The cells that a tile takes.
---@return Size
function Viewport:tile_size() end

---The tiles that show, wholly or in part.
---@return Rect
function Viewport:tiles() end

---Where a position is on the screen, in cells and fractions of one. A tile gives its top left cell. Drawing calls take the result as it is.
---@param x number
---@param y number
---@return Point
---@overload fun(self: Viewport, position: PointLike): Point
function Viewport:to_screen(x, y) end

---The position at the middle of a cell, such as the pointer's.
---@param x number
---@param y number
---@return Point
---@overload fun(self: Viewport, cell: PointLike): Point
function Viewport:to_world(x, y) end

---The tile at a cell, such as the pointer's, unless that is outside the area or off the map.
---@param x number
---@param y number
---@return Point?
---@overload fun(self: Viewport, cell: PointLike): Point?
function Viewport:tile_at(x, y) end

---Draws every tile that shows, as `look` gives it: one glyph or two and their colours, or nothing.
---@param on Frame|Grid
---@param look fun(x: integer, y: integer): CellLike|Square?, Color?, Color?
function Viewport:draw(on, look) end

---Draws every cell of every tile that shows. `look` gets the tile, and the cell's place in it.
---@param on Frame|Grid
---@param look fun(x: integer, y: integer, column: integer, row: integer): CellLike?, Color?, Color?
function Viewport:shade(on, look) end

---Draws one tile's worth of cells, with their top left corner nearest to a tile or a position.
---@param on Frame|Grid
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Viewport, on: Frame|Grid, position: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Viewport, on: Frame|Grid, x: number, y: number, look: Square|CellLike)
---@overload fun(self: Viewport, on: Frame|Grid, position: PointLike, look: Square|CellLike)
function Viewport:put(on, x, y, glyph, fg, bg) end

---Draws a grid, such as a sprite's frame, with its top left corner nearest to a tile or a position.
---@param on Frame|Grid
---@param x number
---@param y number
---@param grid Grid
---@overload fun(self: Viewport, on: Frame|Grid, position: PointLike, grid: Grid)
function Viewport:blit(on, x, y, grid) end

---Two cells side by side. A cell is half as wide as it is high, so they make a square tile, while the text beside the map stays as it is, in a terminal too.
---@class Square
Square = {}

---Covers nothing.
---@type Square
Square.TRANSPARENT = nil

---A square of two cells.
---@param left CellLike
---@param right CellLike
---@return Square
function Square.new(left, right) end

---The left cell and the right.
---@return Cell, Cell
function Square:cells() end

---The same glyphs, with each colour that isn't transparent changed: lit, say, or dimmed.
---@param change fun(color: Color): Color
---@return Square
function Square:recolored(change) end

---A box with a title and items, each of which stands for a value of yours. It sizes itself, scrolls if it must, and gives a finger taller rows.
---@class Menu
Menu = {}

---A menu with no items yet, in the middle of the screen. The title may be empty.
---@param title Words
---@return Menu
function Menu.new(title) end

---Adds an item, which stands for `value`, or with none, for its label.
---@param label Words
---@param value any
---@return Menu
function Menu:with(label, value) end

---Adds an item for each label in a list, or for each `{label, value}`.
---@param items any[]
---@return Menu
function Menu:with_items(items) end

---Gives the last item a key that chooses it at once.
---@param key ActionLike
---@return Menu
function Menu:with_key(key) end

---Gives the last item a few words at its right: a price, a count or a setting.
---@param detail Words
---@return Menu
function Menu:with_detail(detail) end

---Says whether the last item can be chosen. If not, it is dim.
---@param enabled boolean
---@return Menu
function Menu:with_enabled(enabled) end

---Lets the player leave, by `Action.CANCEL` or a tap outside, which gives this value.
---@param value any
---@return Menu
function Menu:with_cancel(value) end

---Shows a few lines above the items.
---@param text Words
---@return Menu
function Menu:with_text(text) end

---Moves the box: `(0.0, 0.0)` is the screen's top left corner and `(0.5, 1.0)` the middle of its bottom edge.
---@param x number
---@param y number
---@return Menu
---@overload fun(self: Menu, position: PointLike): Menu
function Menu:with_position(x, y) end

---Turns the menu's own blips off, or on.
---@param on boolean
---@return Menu
function Menu:with_sound(on) end

---The value of the selected item, unless there are none.
---@return any?
function Menu:selected() end

---Selects an item by its place, from 1.
---@param index number
function Menu:select(index) end

---Changes the words at the right of an item, as when it is a setting.
---@param index number
---@param detail Words
function Menu:set_detail(index, detail) end

---Follows the player, and gives what they chose in this tick.
---@param ctx Context
---@return any?
function Menu:update(ctx) end

---Draws the box.
---@param frame Frame
function Menu:draw(frame) end

---The menus of a tool, along the top of the screen. Each item stands for a value of yours.
---@class MenuBar
MenuBar = {}

---A bar with no menus yet.
---@return MenuBar
function MenuBar.new() end

---Adds a menu, to which the next items go.
---@param title Words
---@return MenuBar
function MenuBar:with_menu(title) end

---Adds an item to the last menu, which stands for `value`, or with none, for its label.
---@param label Words
---@param value any
---@return MenuBar
function MenuBar:with(label, value) end

---Names the key that does the same as the last item, for those who have a keyboard. The game reads that key itself.
---@param name Words
---@return MenuBar
function MenuBar:with_key_name(name) end

---Marks the last item as on, or as the one in use.
---@param checked boolean
---@return MenuBar
function MenuBar:with_checked(checked) end

---Says whether the last item can be chosen. If not, it is dim.
---@param enabled boolean
---@return MenuBar
function MenuBar:with_enabled(enabled) end

---Draws a line under the last item, to end a group.
---@return MenuBar
function MenuBar:with_rule() end

---Opens a menu by its place, from 0.
---@param index number
function MenuBar:open(index) end

---The place of the menu that is open.
---@return integer?
function MenuBar:opened() end

---What the titles take of a screen. The rest of their rows is yours to draw on.
---@param width number
---@param height number
---@param device Device
---@return Rect
---@overload fun(self: MenuBar, screen: SizeLike, device: Device): Rect
function MenuBar:area(width, height, device) end

---Follows the player, and gives what they chose in this tick.
---@param ctx Context
---@return any?
function MenuBar:update(ctx) end

---Draws the titles, and the menu that is open.
---@param frame Frame
function MenuBar:draw(frame) end

---A box with text and a row of answers, each of which stands for a value of yours. While it is updated it takes all input. Long text scrolls, and answers that don't fit are stacked.
---@class Dialog
Dialog = {}

---A dialog with no answers yet. The title may be empty.
---@param title Words
---@param text Words
---@return Dialog
function Dialog.new(title, text) end

---A dialog whose one answer is "OK", which gives `true`.
---@param title Words
---@param text Words
---@return Dialog
function Dialog.message(title, text) end

---Adds an answer, which stands for `value`, or with none, for its label. The first is selected, so make it one that loses nothing.
---@param label Words
---@param value any
---@return Dialog
function Dialog:with(label, value) end

---Gives the last answer a key that chooses it at once.
---@param key ActionLike
---@return Dialog
function Dialog:with_key(key) end

---Lets the player leave, by `Action.CANCEL` or a tap outside, which gives this value.
---@param value any
---@return Dialog
function Dialog:with_cancel(value) end

---Turns the dialog's own blips off, or on.
---@param on boolean
---@return Dialog
function Dialog:with_sound(on) end

---Follows the player, and gives what they answered in this tick.
---@param ctx Context
---@return any?
function Dialog:update(ctx) end

---Draws the box, in the middle of the screen.
---@param frame Frame
function Dialog:draw(frame) end

---The screens of a game, as a stack of values of yours: a title, a level on top of it, an inventory over that. It is never empty, and the top one is in charge.
---@class Screens
Screens = {}

---A stack of one screen. Changes fade, over 0.4 seconds.
---@param first any
---@return Screens
function Screens.new(first) end

---Chooses how screens change, and how long that takes.
---@param transition Transition
---@param seconds number
---@return Screens
function Screens:with_transition(transition, seconds) end

---Chooses how screens change from now on.
---@param transition Transition
---@param seconds number
function Screens:set_transition(transition, seconds) end

---The screen in charge.
---@return any
function Screens:top() end

---All of the screens, from the bottom.
---@return any[]
function Screens:iter() end

---Goes to a screen, and keeps this one to come back to.
---@param screen any
function Screens:push(screen) end

---Lays a screen over this one, which still shows. It comes and goes with no transition.
---@param screen any
function Screens:push_over(screen) end

---Goes back to the screen beneath, if there is one.
function Screens:pop() end

---Goes to a screen in place of the top one.
---@param screen any
function Screens:replace(screen) end

---Goes to a screen in place of all of them.
---@param screen any
function Screens:reset(screen) end

---Runs the transition. Tells whether the old screen is still going out, during which the new one should wait and input is dropped.
---@param ctx Context
---@return boolean
function Screens:update(ctx) end

---Has `draw_screen` draw each screen that shows, from the bottom, and adds the transition.
---@param frame Frame
---@param draw_screen fun(frame: Frame, screen: any)
function Screens:draw(frame, draw_screen) end

---Something that the player can do, and how. It shows the key of the device in use, and a tap or a click on it presses that key for the game.
---@class Hint
Hint = {}

---What an action does.
---@param action ActionLike
---@param label string
---@return Hint
function Hint.new(action, label) end

---What an action does while Ctrl is held. Its gamepad buttons need no Ctrl.
---@param action ActionLike
---@param label string
---@return Hint
function Hint.ctrl(action, label) end

---Words alone, for what no single key does. It shows only for the devices that it has a name on.
---@param label string
---@return Hint
function Hint.note(label) end

---What `ctx:direction` does: the arrows, or a stick.
---@param label string
---@return Hint
function Hint.direction(label) end

---What dragging does, with a mouse or a finger.
---@param label string
---@return Hint
function Hint.drag(label) end

---Calls it this on a device, such as "WASD" or "Swipe". The keyboard and the mouse share a name unless each has its own.
---@param device Device
---@param name string
---@return Hint
function Hint:with_name(device, name) end

---Words that show on every device, with no key: a title, or a goal.
---@param words string
---@return Hint
function Hint.caption(words) end

---Turns the sound off and on, as F4 does: for a game with no `PauseMenu`.
---@return Hint
function Hint.sound() end

---Leaves it out unless `applies`.
---@param applies boolean
---@return Hint
function Hint:when(applies) end

---Keeps it off the line, and in the line's menu.
---@return Hint
function Hint:in_menu() end

---The bottom line of the screen. It names the keys of the device in use, and on a touch screen it is a row of buttons.
---@class Hints
Hints = {}

---A line of hints, the most needed first. F1 and the gamepad's Select open its menu.
---@param hints Hint[]
---@return Hints
function Hints.new(hints) end

---Opens the menu with other keys. Give it one for the keyboard and one for the gamepad.
---@param action ActionLike
---@return Hints
function Hints:with_menu_key(action) end

---Has the line run a copy of a pause menu too, and show its hint.
---@param pause PauseMenu
---@return Hints
function Hints:with_pause(pause) end

---Draws the hints over the picture, with no bar across the screen.
---@return Hints
function Hints:floating() end

---Replaces the hints, for a game whose keys change. It can be called in every tick.
---@param hints Hint[]
function Hints:set(hints) end

---The rows at the bottom of a screen that the line covers: one, or three for a finger where there is room.
---@param width number
---@param height number
---@param device Device
---@return integer
---@overload fun(screen: SizeLike, device: Device): integer
function Hints.rows(width, height, device) end

---Turns taps and clicks into keys. Call it before the game reads its input. Tells whether its menu or its pause menu is open, which takes all input, so that the game can wait.
---@param ctx Context
---@return boolean
function Hints:update(ctx) end

---Draws the line, and any menu that is open. Call it last.
---@param frame Frame
function Hints:draw(frame) end

---Stops the game at Escape or the gamepad's Start, and when it loses the focus. It offers to go on, to turn the sound off and to quit, and items of your own.
---@class PauseMenu
PauseMenu = {}

---A pause menu that is shut.
---@return PauseMenu
function PauseMenu.new() end

---Adds an item. Choosing it shuts the menu and presses its key for the game. A note is only shown.
---@param hint Hint
---@return PauseMenu
function PauseMenu:with(hint) end

---Opens and shuts it with other keys.
---@param action ActionLike
---@return PauseMenu
function PauseMenu:with_key(action) end

---Shuts it with these keys too.
---@param action ActionLike
---@return PauseMenu
function PauseMenu:with_resume_key(action) end

---The entry for a hint line that opens it.
---@return Hint
function PauseMenu:hint() end

---Whether the game is paused.
---@return boolean
function PauseMenu:is_open() end

---Opens, follows the player and shuts. Call it after `Hints.update` and before the game's own rules. Tells whether the game is paused.
---@param ctx Context
---@return boolean
function PauseMenu:update(ctx) end

---If it is open, dims the picture and draws the menu.
---@param frame Frame
function PauseMenu:draw(frame) end

---Lines of text in an area, of which one is selected. It scrolls by keys, the wheel and a drag. For a box that places itself, see `Menu`.
---@class List
List = {}

---A list with the first item selected.
---@param items Words[]
---@return List
function List.new(items) end

---Replaces the items and keeps the selection. It uses their memory again, so it can be called in every tick.
---@param items Words[]
function List:set_items(items) end

---The index of the selected item, unless there are none.
---@return integer?
function List:selected() end

---Selects an item, and scrolls to it.
---@param index number
function List:select(index) end

---Follows the player, and gives the index of the item that they chose in this tick.
---@param ctx Context
---@param x number
---@param y number
---@param width number
---@param height number
---@return integer?
---@overload fun(self: List, ctx: Context, area: RectLike): integer?
function List:update(ctx, x, y, width, height) end

---Draws the items that show, over what is there.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: List, frame: Frame, area: RectLike)
function List:draw(frame, x, y, width, height) end

---Messages that wrap, with the newest at the bottom. A message that repeats is counted, as in "You miss. (x3)".
---@class Log
Log = {}

---An empty log.
---@return Log
function Log.new() end

---Adds a message, and scrolls down to it.
---@param message Words
function Log:push(message) end

---Dims the messages so far, so that the next turn's stand out.
function Log:mark_read() end

---The messages, oldest first.
---@return Text[]
function Log:messages() end

---Lets the player scroll back, by Page Up and Page Down, the wheel, a drag or the right stick. A log that needn't scroll needs no update.
---@param ctx Context
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: Log, ctx: Context, area: RectLike)
function Log:update(ctx, x, y, width, height) end

---Draws the messages that show, over what is there. The area's last column is for a scroll bar.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: Log, frame: Frame, area: RectLike)
function Log:draw(frame, x, y, width, height) end

---A line to type in, with a cursor. It takes pasted text and brings up a phone's keyboard. With a gamepad, up and down turn the letter at the cursor, as in an arcade.
---@class TextField
TextField = {}

---An empty field that has the focus, for up to 256 characters.
---@return TextField
function TextField.new() end

---Starts it with some text.
---@param text string
---@return TextField
function TextField:with_text(text) end

---Takes no more than this many characters.
---@param characters number
---@return TextField
function TextField:with_limit(characters) end

---Shows dim words while it is empty.
---@param placeholder Words
---@return TextField
function TextField:with_placeholder(placeholder) end

---What has been typed. It has no control characters.
---@return string
function TextField:text() end

---Replaces the text, and puts the cursor after it.
---@param text string
function TextField:set_text(text) end

---Whether typing goes here. A click or a tap on it gives it the focus.
---@return boolean
function TextField:is_focused() end

---Gives it the focus or takes that away, where there are several fields.
---@param focused boolean
function TextField:set_focused(focused) end

---Takes what is typed, and tells whether the player pressed Enter in this tick.
---@param ctx Context
---@param x number
---@param y number
---@param width number
---@param height number
---@return boolean
---@overload fun(self: TextField, ctx: Context, area: RectLike): boolean
function TextField:update(ctx, x, y, width, height) end

---Draws it. Text that is longer than the area scrolls with the cursor.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: TextField, frame: Frame, area: RectLike)
function TextField:draw(frame, x, y, width, height) end

---A label that fills an area, and is clicked, tapped or pressed by its key. Give it a key of the gamepad's too, if the game takes one.
---@class Button
Button = {}

---A button with no key.
---@param label Words
---@return Button
function Button.new(label) end

---Gives it a key, which it shows while that device is in use.
---@param key ActionLike
---@return Button
function Button:with_key(key) end

---Changes its words.
---@param label Words
function Button:set_label(label) end

---Keeps it lit, as for a tool that is chosen.
---@param lit boolean
function Button:set_lit(lit) end

---Tells whether its key went down, or a click or a tap on it ended, in this tick.
---@param ctx Context
---@param x number
---@param y number
---@param width number
---@param height number
---@return boolean
---@overload fun(self: Button, ctx: Context, area: RectLike): boolean
function Button:update(ctx, x, y, width, height) end

---Draws it. Three rows suit a finger.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(self: Button, frame: Frame, area: RectLike)
function Button:draw(frame, x, y, width, height) end

---A gauge for health, heat or progress. It has no state, so make it where you draw it. For one that glides, give it the value of a `Tween`.
---@class Bar
Bar = {}

---A bar that is `value` out of `most` full. It looks empty only at 0, and full only at `most`.
---@param value number
---@param most number
---@return Bar
function Bar.new(value, most) end

---Gives it a colour other than the theme's accent.
---@param color Color
---@return Bar
function Bar:with_color(color) end

---Fills an area with it, to half a cell, under a label that may be empty.
---@param frame Frame
---@param x number
---@param y number
---@param width number
---@param height number
---@param label Words?
---@overload fun(self: Bar, frame: Frame, area: RectLike, label: Words?)
function Bar:draw(frame, x, y, width, height, label) end

---Follows where a mouse rests, or a finger is held, and draws a small box there.
---@class Tooltip
Tooltip = {}

---One that points at nothing.
---@return Tooltip
function Tooltip.new() end

---Follows the pointer. Any key puts the tooltip away. It takes no input from the game.
---@param ctx Context
function Tooltip:update(ctx) end

---Points at a cell at once, for a cursor that keys or a gamepad move. Call it after `update`, in every tick in which the cursor shows.
---@param x number
---@param y number
---@overload fun(self: Tooltip, at: PointLike)
function Tooltip:point_at(x, y) end

---The cell of the screen that the player is asking about.
---@return Point?
function Tooltip:target() end

---Draws text beside the target, if there is one: on the screen, and never over that cell.
---@param frame Frame
---@param text Words
function Tooltip:draw(frame, text) end

---The colours and the frame of all UI. Give one to `Frame.set_theme` at the top of `draw`.
---@class Theme
Theme = {}

---Cream and gold on night blue: what every frame starts with.
---@type Theme
Theme.DEFAULT = nil

---A theme with a single frame.
---@param text Color
---@param paper Color
---@param accent Color
---@return Theme
function Theme.new(text, paper, accent) end

---The same theme with another frame around its boxes.
---@param border Border|BorderName
---@return Theme
function Theme:with_border(border) end

---The colour of words.
---@return Color
function Theme:text() end

---The colour behind them.
---@return Color
function Theme:paper() end

---The colour of titles, keys and what is selected.
---@return Color
function Theme:accent() end

---The colour of frames and of words that matter less: between the text's and the paper's.
---@return Color
function Theme:dim() end

---The colour of a button or a field, which stands out a little from the paper.
---@return Color
function Theme:raised() end

---The frame around boxes.
---@return Border
function Theme:border() end

---Art files of every format that `glyphic view` opens.
---@class art
art = {}

---Reads art in the format that its name's extension gives: from `bytes`, or with none, from the game's folder.
---@param name string
---@param bytes string?
---@return Art
function art.read(name, bytes) end

---The same, with a width or iCE colours for ANSI and BIN.
---@param name string
---@param bytes string?
---@param options ReadOptions
---@return Art
function art.read_with(name, bytes, options) end

---The bytes of art in the format that a name's extension gives, and a list of what that format can't hold.
---@param name string
---@param art Art
---@return string, string[]
function art.write(name, art) end

---A sprite with the palette, font and credit that came in its file.
---@class Art
Art = {}

---A sprite as art, to write.
---@param sprite Sprite
---@return Art
function Art.new(sprite) end

---The cells. Their indexed colours belong to `palette`.
---@return Sprite
function Art:sprite() end

---The file's palette, or the default.
---@return Palette
function Art:palette() end

---The font to draw it in: the file's own, or the built-in one that SAUCE names, or VGA.
---@return Font
function Art:font() end

---The font that SAUCE asks for, if `font` has to give VGA in its place.
---@return string?
function Art:missing_font() end

---The credit.
---@return Sauce?
function Art:sauce() end

---What was odd about the file, though not enough to refuse it.
---@return string[]
function Art:warnings() end

---Other cells with the same palette, font, credit and comments, as an editor saves them.
---@param sprite Sprite
---@return Art
function Art:with_sprite(sprite) end

---The same art with another palette.
---@param palette Palette
---@return Art
function Art:with_palette(palette) end

---The same art in another font.
---@param font Font
---@return Art
function Art:with_font(font) end

---The same art with another credit.
---@param sauce Sauce
---@return Art
function Art:with_sauce(sauce) end

---The same art in cells 9 pixels wide, as VGA showed them, if its SAUCE record asks for that.
---@return Art
function Art:with_sauce_spacing() end

---The same art in cells as tall as an old screen made them, if its SAUCE record asks for that. Apply the spacing first.
---@return Art
function Art:with_sauce_aspect() end

---The encoding that ANSI art was read in: `"cp437"`, `"latin1"` or `"utf8"`.
---@return string?
function Art:encoding() end

---What an ANSI or BIN file may not say about itself. These win over its SAUCE record.
---@class ReadOptions
ReadOptions = {}

---Options that leave everything to the file.
---@return ReadOptions
function ReadOptions.new() end

---Sets the number of columns. Less than 1 counts as 1.
---@param columns number
---@return ReadOptions
function ReadOptions:with_width(columns) end

---Turns on iCE colours: blink gives a bright background instead.
---@param ice boolean
---@return ReadOptions
function ReadOptions:with_ice(ice) end

---Reads ANSI art or text as `"cp437"`, `"latin1"` or `"utf8"`, whatever the bytes suggest.
---@param name string
---@return ReadOptions
function ReadOptions:with_encoding(name) end

---A picture's credit. It prints as `Title by Author / Group`, without the parts that it lacks.
---@class Sauce
Sauce = {}

---A credit. A `.sprite` keeps all of it; a SAUCE record keeps 35 characters of the title and 20 of each name, in CP437.
---@param title string
---@param author string
---@param group string
---@return Sauce
function Sauce.new(title, author, group) end

---The same record with another title, artist and group.
---@param title string
---@param author string
---@param group string
---@return Sauce
function Sauce:with_names(title, author, group) end

---The same credit with a date. One that no calendar has counts as none.
---@param year number
---@param month number
---@param day number
---@return Sauce
function Sauce:with_date(year, month, day) end

---The same credit with the lines of a text as its comments.
---@param text string
---@return Sauce
function Sauce:with_comments(text) end

---The title, which may be empty.
---@return string
function Sauce:title() end

---The artist, which may be empty.
---@return string
function Sauce:author() end

---The artist's group, which may be empty.
---@return string
function Sauce:group() end

---The year, month and day.
---@return integer?, integer?, integer?
function Sauce:date() end

---The lines of comment.
---@return string[]
function Sauce:comments() end

---The font that the picture was drawn for, such as `IBM VGA`, which may be empty.
---@return string
function Sauce:font_name() end

---A FIGlet (`.flf`) or TheDraw (`.tdf`) font, which turns text into a `Sprite`.
---@class BannerFont
BannerFont = {}

---Reads a `.flf` or a `.tdf` in the game's folder. Of several fonts in one file, this is the first.
---@param name string
---@return BannerFont
function BannerFont.read(name) end

---Reads every font in such a file.
---@param name string
---@return BannerFont[]
function BannerFont.read_all(name) end

---A screen font's Latin letters drawn large, in half blocks: two pixels a cell.
---@param font Font
---@return BannerFont
function BannerFont.from_font(font) end

---The name in the file. A FIGlet font has none.
---@return string
function BannerFont:name() end

---The rows in one line of text.
---@return integer
function BannerFont:height() end

---Whether the font draws a character, in either letter case.
---@param character string
---@return boolean
function BannerFont:has(character) end

---Draws text, a line under a line. Blanks are transparent, and what the font lacks is left out. `style` colours the letters, unless the font has colours of its own.
---@param text string
---@param fg Color?
---@param bg Color?
---@return Sprite
---@overload fun(self: BannerFont, text: string, style: StyleLike?): Sprite
function BannerFont:render(text, fg, bg) end

---ANSI art that is still arriving. ANSI animations move only when they are shown this way.
---@class Playback
Playback = {}

---ANSI art of which nothing has arrived yet: from `bytes`, or with none, from the game's folder.
---@param name string
---@param bytes string?
---@param options ReadOptions?
---@return Playback
function Playback.new(name, bytes, options) end

---Draws some more bytes. After an error it is finished.
---@param bytes number
function Playback:advance(bytes) end

---Whether all of the file is drawn.
---@return boolean
function Playback:is_finished() end

---The size of what is drawn so far.
---@return Size
function Playback:size() end

---Where the next glyph goes.
---@return Point
function Playback:cursor() end

---What a cell holds so far. Outside the picture it is blank.
---@param x number
---@param y number
---@return Cell
---@overload fun(self: Playback, at: PointLike): Cell
function Playback:cell(x, y) end

---A picture for each character, all of one size. A wide character has one for each of its cells.
---@class Font
Font = {}

---Reads a PNG, PSF or BDF font in the game's folder.
---@param name string
---@return Font
function Font.read(name) end

---The IBM VGA 8x16, with Europe's letters, box drawing, mosaics and braille added.
---@return Font
function Font.vga() end

---The IBM VGA 8x8 of 50-row text mode, with the same added.
---@return Font
function Font.vga50() end

---Latin-1 in the manner of the Amiga's Topaz, 8x16.
---@return Font
function Font.amiga() end

---The names that `named` knows.
---@return string[]
function Font.names() end

---A built-in font, in any letter case: `vga`, `vga50`, `6x12`, `10x20`, `12x24`, `14x28` or `16x32`.
---@param name string
---@return Font?
function Font.named(name) end

---A font with no glyphs yet, for cells of `size` pixels.
---@param width number
---@param height number
---@return Font
---@overload fun(size: SizeLike): Font
function Font.new(width, height) end

---A cell's size, in pixels.
---@return Size
function Font:size() end

---The characters of one cell that it has, in order.
---@return string[]
function Font:chars() end

---A copy of a character's picture, if the font has it. A wide one is two cells wide.
---@param glyph string
---@return Glyph?
function Font:glyph(glyph) end

---Defines or replaces a character's picture, stretching it to the font's size, or to two cells for a wide one. A control character or an accent is left out.
---@param glyph string
---@param picture Glyph
function Font:set_glyph(glyph, picture) end

---Computes what the font lacks of the block elements, sextants, octants, wedges, box drawing and braille.
function Font:add_blocks_and_braille() end

---The font with each pixel made `factor` pixels square, or as large as the limit allows.
---@param factor number
---@return Font
function Font:scaled(factor) end

---A picture of one bit a pixel, to put in a `Font`.
---@class Glyph
Glyph = {}

---A glyph from its rows, each padded to whole bytes, with the leftmost pixel in the top bit. PC fonts are stored this way.
---@param width number
---@param height number
---@param bits string
---@return Glyph
---@overload fun(size: SizeLike, bits: string): Glyph
function Glyph.from_bits(width, height, bits) end

---A glyph with ink wherever `ink` says.
---@param width number
---@param height number
---@param ink fun(x: integer, y: integer): boolean
---@return Glyph
---@overload fun(size: SizeLike, ink: (fun(x: integer, y: integer): boolean)): Glyph
function Glyph.from_fn(width, height, ink) end

---A glyph drawn as text: rows apart by white space, and `#` for ink.
---@param text string
---@return Glyph
function Glyph.from_text(text) end

---The size, in pixels.
---@return Size
function Glyph:size() end

---The rows, as `from_bits` takes them.
---@return string
function Glyph:bits() end

---Whether a pixel has ink.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Glyph, at: PointLike): boolean
function Glyph:is_lit(x, y) end

---A recording, to play as an effect or as music. A clone shares the sound itself.
---@class Sample
Sample = {}

---Reads a `.wav` or an `.ogg` in the game's folder.
---@param name string
---@return Sample
function Sample.read(name) end

---Reads a WAV file: mono or stereo, in whole numbers of 8 to 32 bits or in 32-bit floats.
---@param file string
---@return Sample
function Sample.from_wav(file) end

---Reads an Ogg Vorbis file, in mono or stereo.
---@param file string
---@return Sample
function Sample.from_ogg(file) end

---How long it plays, at its speed.
---@return number
function Sample:seconds() end

---Its volume.
---@return number
function Sample:volume() end

---The same at a volume from 0 to 4. At 1 it is as it was recorded.
---@param volume number
---@return Sample
function Sample:with_volume(volume) end

---The same from the left (-1 or less), the middle (0) or the right (1 or more).
---@param pan number
---@return Sample
function Sample:with_pan(pan) end

---The same from 0.1 to 10 times as fast. At 2 it is an octave higher.
---@param speed number
---@return Sample
function Sample:with_speed(speed) end

---Faded and panned for a source at a distance, as `Sound.heard_at` is.
---@param right number
---@param ahead number
---@param range number
---@return Sample
function Sample:heard_at(right, ahead, range) end

---The same, ending where as music it would have looped.
---@return Sample
function Sample:once() end

---A level from Tiled or LDtk: layers of tiles, and markers.
---@class MapFile
MapFile = {}

---Reads a map from Tiled's `.tmx` in the game's folder. The names of its tilesets and templates come after its own.
---@param name string
---@param ... string
---@return MapFile
function MapFile.from_tiled(name, ...) end

---Reads every level of an LDtk project in the game's folder. The names of its levels' files, if it has them, come after its own.
---@param name string
---@param ... string
---@return MapFile[]
function MapFile.from_ldtk(name, ...) end

---The name of an LDtk level, or the class of a Tiled map.
---@return string
function MapFile:name() end

---The names of the layers of tiles, from the bottom up.
---@return string[]
function MapFile:layers() end

---The lowest layer of that name, as a map of stamps, with `nil` where nothing was drawn.
---@param name string
---@return Map
function MapFile:layer(name) end

---Tiled's objects or LDtk's entities, from all layers.
---@return Marker[]
function MapFile:markers() end

---One of the level's custom properties, as text to `parse`.
---@param name string
---@return string?
function MapFile:property(name) end

---What was drawn on a tile in an editor.
---@class Stamp
Stamp = {}

---Its number in its tileset, from 0, or its value in an LDtk IntGrid, from 1. In a sheet of code page 437 it is the glyph's byte.
---@return integer
function Stamp:id() end

---Its class in Tiled, or the name of its IntGrid value. It is empty if it has none.
---@return string
function Stamp:class() end

---The name of its tileset. It is empty in an IntGrid.
---@return string
function Stamp:tileset() end

---Something that was placed in an editor: a start, a monster or a trigger.
---@class Marker
Marker = {}

---Its name in Tiled, or in LDtk the `iid` by which other entities refer to it.
---@return string
function Marker:name() end

---Its class in Tiled, or its entity's name in LDtk.
---@return string
function Marker:class() end

---Its top left corner, in tiles. Any rotation is left out.
---@return Point
function Marker:position() end

---Its width and height, in tiles. Those of a point are 0.
---@return Point
function Marker:size() end

---The tile at its middle.
---@return Point
function Marker:tile() end

---One of its custom properties, as text to `parse`.
---@param name string
---@return string?
function Marker:property(name) end

---Elements in a stack, and the pointer over them.
---@class Stage
Stage = {}

---An empty stage.
---@return Stage
function Stage.new() end

---Puts an element on top of its layer, and gives it back.
---@param element Element
---@return Element
function Stage:add(element) end

---Takes an element off the stage for good. A behaviour can call it too.
---@param element Element
function Stage:remove(element) end

---Removes every element that `keep` refuses.
---@param keep fun(element: Element): boolean
function Stage:retain(keep) end

---The element, unless it has been removed.
---@param element Element
---@return Element?
function Stage:get(element) end

---A list of the elements, from the bottom up.
---@return Element[]
function Stage:iter() end

---The number of elements.
---@return integer
function Stage:len() end

---Whether there are no elements.
---@return boolean
function Stage:is_empty() end

---Brings an element to the top of its layer.
---@param element Element
function Stage:raise(element) end

---Moves an element to the top of another layer.
---@param element Element
---@param layer number
function Stage:set_layer(element, layer) end

---Advances by a tick. `area` is the rectangle that the stage is drawn in, if not the screen.
---@param ctx Context
---@param area RectLike?
function Stage:update(ctx, area) end

---Draws the elements over what is on the frame, from the bottom up.
---@param frame Frame
function Stage:draw(frame) end

---The element that is held, or else the topmost under the pointer.
---@return Element?
function Stage:focused() end

---The element that the pointer pressed and has not yet released.
---@return Element?
function Stage:held() end

---The focus and hold events of the last update, in order, each as `{element, event}`.
---@return any[]
function Stage:events() end

---The topmost tangible element whose mask has an opaque cell here.
---@param x number
---@param y number
---@return StageHit?
---@overload fun(self: Stage, at: PointLike): StageHit?
function Stage:hit(x, y) end

---As `hit`, but it passes through what `accept` refuses.
---@param x number
---@param y number
---@param accept fun(element: Element): boolean
---@return StageHit?
---@overload fun(self: Stage, at: PointLike, accept: (fun(element: Element): boolean)): StageHit?
function Stage:hit_where(x, y, accept) end

---Where the shown displays of two elements touch, row by row.
---@param first Element
---@param second Element
---@return Touch[]
function Stage:touches(first, second) end

---Where two named displays touch, shown or not: a hammer's head and an anvil's face, say.
---@param first Element
---@param first_display string
---@param second Element
---@param second_display string
---@return Touch[]
function Stage:display_touches(first, first_display, second, second_display) end

---The pointer, which follows the stage.
---@return Pointer
function Stage:pointer() end

---The mouse, a finger, or a cursor that the arrows and a gamepad move.
---@class Pointer
Pointer = {}

---Its cell, once it has moved or pressed. It never leaves the stage's area.
---@return Point?
function Pointer:position() end

---Puts it on a cell, until the player next moves it.
---@param x number
---@param y number
---@overload fun(self: Pointer, position: PointLike)
function Pointer:set_position(x, y) end

---Whether it is down.
---@return boolean
function Pointer:held() end

---Whether it went down in the last update.
---@return boolean
function Pointer:pressed() end

---Whether it came up in the last update.
---@return boolean
function Pointer:released() end

---Releases it in the next update, whatever the player holds.
function Pointer:let_go() end

---A drawing with a place, named displays, behaviours and the game's own data.
---@class Element
Element = {}

---An element at the top left that shows `sprite`, as the display called `"main"`.
---@param sprite Sprite
---@param data any
---@return Element
function Element.new(sprite, data) end

---The same, with its anchor on this cell.
---@param x number
---@param y number
---@return Element
---@overload fun(self: Element, position: PointLike): Element
function Element:at(x, y) end

---The same, in another layer than 0. Higher layers cover lower ones.
---@param layer number
---@return Element
function Element:with_layer(layer) end

---The same, with one more display.
---@param name string
---@param sprite Sprite
---@return Element
function Element:with_display(name, sprite) end

---The same, but the pointer hits this display rather than the one that is shown.
---@param display string
---@return Element
function Element:with_mask(display) end

---The same, but the pointer passes through it.
---@return Element
function Element:intangible() end

---The same, playing its frames another way than in a loop.
---@param play Play
---@return Element
function Element:with_play(play) end

---The same, moving by this many cells a second.
---@param x number
---@param y number
---@return Element
---@overload fun(self: Element, velocity: PointLike): Element
function Element:with_velocity(x, y) end

---The same, gaining this much velocity a second.
---@param x number
---@param y number
---@return Element
---@overload fun(self: Element, acceleration: PointLike): Element
function Element:with_acceleration(x, y) end

---The same, but it is removed after this many seconds.
---@param seconds number
---@return Element
function Element:with_lifetime(seconds) end

---The same, at a temperature that never changes, as a flame or water is. A glyph with `Heat` that touches it nears that temperature at the rate `flow`, per second.
---@param temperature number
---@param flow number
---@return Element
function Element:with_temperature(temperature, flow) end

---The same, with one more of the ready-made behaviours.
---@param behaviour Drag|Emit|FollowPointer|Heat|ShowOnFocus
---@return Element
function Element:with(behaviour) end

---The same, with a function that hears of its events, and can change any element.
---@param behaviour fun(stage: Stage, element: Element, event: Event, seconds: number?)
---@return Element
function Element:on(behaviour) end

---The game's own data.
---@return any
function Element:data() end

---The cell that its anchor is on.
---@return Point
function Element:position() end

---Puts its anchor on a cell.
---@param x number
---@param y number
---@overload fun(self: Element, position: PointLike)
function Element:set_position(x, y) end

---How it moves, in cells a second.
---@return Point
function Element:velocity() end

---Sets how it moves, in cells a second.
---@param x number
---@param y number
---@overload fun(self: Element, velocity: PointLike)
function Element:set_velocity(x, y) end

---Its layer. Change that with `Stage.set_layer`.
---@return integer
function Element:layer() end

---The cells that the shown display spans.
---@return Rect
function Element:bounds() end

---A display, if it has one of that name.
---@param name string
---@return Sprite?
function Element:display(name) end

---Adds a display, or replaces the one of that name.
---@param name string
---@param sprite Sprite
function Element:set_display(name, sprite) end

---The name of the display that is shown.
---@return string
function Element:shown() end

---Shows a display, or `MAIN` if it has none of that name. The animation carries on.
---@param name string
function Element:show(name) end

---Starts the animation again.
---@param play Play
function Element:play(play) end

---Whether the animation has played forward or backward to its end.
---@return boolean
function Element:has_finished() end

---The opaque cell that a display has at a place on the stage, shown or not.
---@param display string
---@param x number
---@param y number
---@return Cell?
---@overload fun(self: Element, display: string, at: PointLike): Cell?
function Element:cell_at(display, x, y) end

---The temperature of its glyph at a place on the stage, if it has both. 0 is the air's and 1 is white hot.
---@param x number
---@param y number
---@return number?
---@overload fun(self: Element, at: PointLike): number?
function Element:temperature_at(x, y) end

---Sets the temperature of one glyph of an element that has `Heat` and is on a stage.
---@param x number
---@param y number
---@param temperature number
---@overload fun(self: Element, at: PointLike, temperature: number)
function Element:set_temperature_at(x, y, temperature) end

---Drag and drop: a press raises the element, and the glyph that was grabbed stays under the pointer.
---@class Drag
Drag = {}

---The behaviour.
---@return Drag
function Drag.new() end

---Shows a display while the element has the focus, and `MAIN` afterward.
---@class ShowOnFocus
ShowOnFocus = {}

---Shows the display of this name.
---@param display string
---@return ShowOnFocus
function ShowOnFocus.new(display) end

---Makes the element a cursor: intangible, in the top layer, with its anchor on the pointer.
---@class FollowPointer
FollowPointer = {}

---The behaviour.
---@return FollowPointer
function FollowPointer.new() end

---The same, showing this display while the pointer is down and `MAIN` otherwise.
---@param display string
---@return FollowPointer
function FollowPointer:with_pressed_display(display) end

---Gives each glyph a temperature, which shows as its colour.
---@class Heat
Heat = {}

---Heat that spreads at the rate 2 and cools at the rate 0.1.
---@return Heat
function Heat.new() end

---How quickly neighbouring glyphs even out, per second.
---@param rate number
---@return Heat
function Heat:with_spread(rate) end

---How quickly heat is lost to the air, per second.
---@param rate number
---@return Heat
function Heat:with_cooling(rate) end

---Only the glyphs of this display take heat, rather than those of `MAIN`.
---@param display string
---@return Heat
function Heat:with_display(display) end

---Gives off short-lived elements: flames, smoke, drips.
---@class Emit
Emit = {}

---Adds what `make` gives, up to 10,000 times a second.
---@param per_second number
---@param make fun(): Element
---@return Emit
function Emit.new(per_second, make) end

---Where the player looks from. Renderers that are given the same camera hide each other correctly in one frame.
---@class Camera
Camera = {}

---Nothing nearer than this is drawn.
---@type number
Camera.NEAR = nil

---The farthest that it looks up or down, in radians.
---@type number
Camera.MAX_PITCH = nil

---A level camera at `position` that looks along the angle `yaw`, with an 80° field of view.
---@param x number
---@param y number
---@param z number
---@param yaw number
---@return Camera
---@overload fun(position: Vec3Like, yaw: number): Camera
function Camera.new(x, y, z, yaw) end

---The same camera somewhere else.
---@param x number
---@param y number
---@param z number
---@return Camera
---@overload fun(self: Camera, position: Vec3Like): Camera
function Camera:with_position(x, y, z) end

---The same camera, looking along another angle. One that isn't finite changes nothing.
---@param yaw number
---@return Camera
function Camera:with_yaw(yaw) end

---The same camera, looking up by an angle, or down by a negative one, as far as `MAX_PITCH`.
---@param pitch number
---@return Camera
function Camera:with_pitch(pitch) end

---The same camera with another field of view, from 0.05 to 2.8 radians.
---@param fov number
---@return Camera
function Camera:with_fov(fov) end

---The same camera, turned and tilted toward a point.
---@param x number
---@param y number
---@param z number
---@return Camera
---@overload fun(self: Camera, target: Vec3Like): Camera
function Camera:looking_at(x, y, z) end

---Where it is.
---@return Vec3
function Camera:position() end

---The angle on the ground that it looks along.
---@return number
function Camera:yaw() end

---How far it looks up.
---@return number
function Camera:pitch() end

---Its field of view.
---@return number
function Camera:fov() end

---The way it looks on the ground, one metre long.
---@return Point
function Camera:forward() end

---The way to its right on the ground, one metre long.
---@return Point
function Camera:right() end

---How it maps the world to a grid whose cells are `cell_aspect` times as wide as high.
---@param width number
---@param height number
---@param cell_aspect number
---@return Projection
---@overload fun(self: Camera, size: SizeLike, cell_aspect: number): Projection
function Camera:projection(width, height, cell_aspect) end

---Its `projection` for a frame.
---@param frame Frame
---@return Projection
function Camera:projection_for(frame) end

---A `Camera` fitted to a grid.
---@class Projection
Projection = {}

---A point of the world in view space.
---@param x number
---@param y number
---@param z number
---@return Vec3
---@overload fun(self: Projection, world: Vec3Like): Vec3
function Projection:to_view(x, y, z) end

---Where a point in view space lands, in cells. Clip to `Camera.NEAR` first.
---@param x number
---@param y number
---@param z number
---@return Point
---@overload fun(self: Projection, view: Vec3Like): Point
function Projection:to_screen(x, y, z) end

---Where a point of the world lands, in cells, and its depth, unless it is nearer than `Camera.NEAR` or behind the camera. It may lie outside the grid.
---@param x number
---@param y number
---@param z number
---@return Point?, number?
---@overload fun(self: Projection, world: Vec3Like): Point?, number?
function Projection:project(x, y, z) end

---The way from the camera through a place on the screen, scaled to gain one metre of depth.
---@param x number
---@param y number
---@return Vec3
---@overload fun(self: Projection, screen: PointLike): Vec3
function Projection:ray(x, y) end

---The columns and rows that a metre spans at a depth of one metre. Divide by a depth for any other.
---@return Point
function Projection:scale() end

---Where the horizon straight ahead lands, in cells.
---@return Point
function Projection:center() end

---The camera's position.
---@return Vec3
function Projection:eye() end

---One square of a `TileMap`: a height, and a material of the game's own type.
---@class Tile
Tile = {}

---Open ground. A material is one character.
---@param material string
---@return Tile
function Tile.ground(material) end

---A solid block. Neighbours that are equal join into one building. A height that is not above zero gives open ground.
---@param height number
---@param material string
---@return Tile
function Tile.wall(height, material) end

---The same block with room above it in which its material can draw a roof, a gable or a spire. A crown stops no ray.
---@param crown number
---@return Tile
function Tile:with_crown(crown) end

---How high the solid part is.
---@return number
function Tile:height() end

---What it is made of.
---@return string
function Tile:material() end

---Whether it can be walked on.
---@return boolean
function Tile:is_open() end

---A rectangle of tiles. Tile (0, 0) has its corner at the world's origin.
---@class TileMap
TileMap = {}

---A map of one tile, repeated. `tile_size` is the side of a tile.
---@param width number
---@param height number
---@param tile_size number
---@param tile Tile
---@return TileMap
---@overload fun(size: SizeLike, tile_size: number, tile: Tile): TileMap
function TileMap.new(width, height, tile_size, tile) end

---A map typed as text, a character to a tile and a line to a row.
---@param text string
---@param tile_size number
---@param legend fun(glyph: string): Tile?
---@return TileMap
function TileMap.from_text(text, tile_size, legend) end

---A map of the tiles of a 2D array, such as one that was generated.
---@param tile_size number
---@param tiles Map
---@return TileMap
function TileMap.from_tiles(tile_size, tiles) end

---Replaces a tile. A place off the map changes nothing.
---@param x number
---@param y number
---@param tile Tile
---@overload fun(self: TileMap, at: PointLike, tile: Tile)
function TileMap:set(x, y, tile) end

---Replaces a rectangle of tiles.
---@param x number
---@param y number
---@param width number
---@param height number
---@param tile Tile
---@overload fun(self: TileMap, rect: RectLike, tile: Tile)
function TileMap:fill(x, y, width, height, tile) end

---The size, in tiles.
---@return Size
function TileMap:size() end

---The side of a tile.
---@return number
function TileMap:tile_size() end

---A tile, unless the place is off the map.
---@param x number
---@param y number
---@return Tile?
---@overload fun(self: TileMap, at: PointLike): Tile?
function TileMap:get(x, y) end

---Whether a tile is on the map and can be walked on.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: TileMap, at: PointLike): boolean
function TileMap:is_open(x, y) end

---The tile that holds a position.
---@param x number
---@param y number
---@return Point
---@overload fun(self: TileMap, position: PointLike): Point
function TileMap:tile_at(x, y) end

---The position of a tile's middle.
---@param x number
---@param y number
---@return Point
---@overload fun(self: TileMap, at: PointLike): Point
function TileMap:center_of(x, y) end

---The places of the tiles of a material, row by row.
---@param material string
---@return Point[]
function TileMap:find(material) end

---The shortest ways to `goal` over open tiles.
---@param x number
---@param y number
---@return Routes
---@overload fun(self: TileMap, goal: PointLike): Routes
function TileMap:routes_to(x, y) end

---The shortest ways to `goal` over the tiles that `passable` accepts.
---@param x number
---@param y number
---@param passable fun(x: integer, y: integer, tile: Tile): boolean
---@return Routes
---@overload fun(self: TileMap, goal: PointLike, passable: (fun(x: integer, y: integer, tile: Tile): boolean)): Routes
function TileMap:routes_where(x, y, passable) end

---The first thing that a ray meets within `range`: a wall, the top of a block or the ground.
---@param origin_x number
---@param origin_y number
---@param origin_z number
---@param direction_x number
---@param direction_y number
---@param direction_z number
---@param range number
---@return RayHit?
---@overload fun(self: TileMap, origin: Vec3Like, direction_x: number, direction_y: number, direction_z: number, range: number): RayHit?
---@overload fun(self: TileMap, origin_x: number, origin_y: number, origin_z: number, direction: Vec3Like, range: number): RayHit?
---@overload fun(self: TileMap, origin: Vec3Like, direction: Vec3Like, range: number): RayHit?
function TileMap:cast(origin_x, origin_y, origin_z, direction_x, direction_y, direction_z, range) end

---Whether nothing solid lies between two points.
---@param from_x number
---@param from_y number
---@param from_z number
---@param to_x number
---@param to_y number
---@param to_z number
---@return boolean
---@overload fun(self: TileMap, from: Vec3Like, to_x: number, to_y: number, to_z: number): boolean
---@overload fun(self: TileMap, from_x: number, from_y: number, from_z: number, to: Vec3Like): boolean
---@overload fun(self: TileMap, from: Vec3Like, to: Vec3Like): boolean
function TileMap:sees(from_x, from_y, from_z, to_x, to_y, to_z) end

---Where a square body ends up when it tries to move `by` a vector: it slides along walls and the map's edge, and no speed takes it through one.
---@param from_x number
---@param from_y number
---@param by_x number
---@param by_y number
---@param radius number
---@return Point
---@overload fun(self: TileMap, from: PointLike, by_x: number, by_y: number, radius: number): Point
---@overload fun(self: TileMap, from_x: number, from_y: number, by: PointLike, radius: number): Point
---@overload fun(self: TileMap, from: PointLike, by: PointLike, radius: number): Point
function TileMap:slide(from_x, from_y, by_x, by_y, radius) end

---The shortest way from every tile to one goal, in steps across the tiles' sides. One search serves any number of walkers. See `TileMap.routes_to`, or `Distances` for costs, diagonals and many goals.
---@class Routes
Routes = {}

---The number of steps from a tile to the goal, unless there is no way.
---@param x number
---@param y number
---@return integer?
---@overload fun(self: Routes, from: PointLike): integer?
function Routes:steps_from(x, y) end

---The tiles to step on from `from`, ending with the goal. There are none if there is no way, or if `from` is the goal.
---@param x number
---@param y number
---@return Point[]
---@overload fun(self: Routes, from: PointLike): Point[]
function Routes:path_from(x, y) end

---A map, a camera and a light: all that one picture needs. Make one in each `draw`.
---@class raycast.Scene
raycast.Scene = {}

---The map as a camera sees it on a clear day.
---@param map TileMap
---@param camera Camera
---@return raycast.Scene
function raycast.Scene.new(map, camera) end

---The same in another light.
---@param light Light
---@return raycast.Scene
function raycast.Scene:with_light(light) end

---Fills the frame with sky, ground and walls, and its depth buffer with their depths.
---@param frame Frame
---@param materials Materials
function raycast.Scene:draw(frame, materials) end

---The same as `draw`, with what `add` puts in the scene.
---@param frame Frame
---@param materials Materials
---@param add fun(painter: raycast.Painter)
function raycast.Scene:draw_with(frame, materials, add) end

---Draws the map from above, at `column` metres to a column, with `legend` giving each tile's cell. Over it go the camera and the rays that `draw` casts for a frame of the size `view`, each as far as the first wall that hides the ground.
---@param frame Frame
---@param width number
---@param height number
---@param column number
---@param legend fun(tile: Tile): CellLike, Color?, Color?
---@return Overhead
---@overload fun(self: raycast.Scene, frame: Frame, view: SizeLike, column: number, legend: (fun(tile: Tile): CellLike, Color?, Color?)): Overhead
function raycast.Scene:draw_overhead(frame, width, height, column, legend) end

---Puts things in a `Scene` once its walls are drawn. Each is hidden, cell by cell, by what is nearer.
---@class raycast.Painter
raycast.Painter = {}

---Draws a billboard.
---@param billboard Billboard
---@param pose Pose|Vec3Like
function raycast.Painter:billboard(billboard, pose) end

---Draws on a sheet that stands between two places, such as a fence or a banner. It is seen from both sides, and is clear where nothing is drawn.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param height number
---@param draw fun(wall: Wall)
---@overload fun(self: raycast.Painter, from: PointLike, to_x: number, to_y: number, height: number, draw: (fun(wall: Wall)))
---@overload fun(self: raycast.Painter, from_x: number, from_y: number, to: PointLike, height: number, draw: (fun(wall: Wall)))
---@overload fun(self: raycast.Painter, from: PointLike, to: PointLike, height: number, draw: (fun(wall: Wall)))
function raycast.Painter:sheet(from_x, from_y, to_x, to_y, height, draw) end

---Darkens a disc of ground.
---@param x number
---@param y number
---@param radius number
---@overload fun(self: raycast.Painter, center: PointLike, radius: number)
function raycast.Painter:shadow(x, y, radius) end

---Lights a pool of ground, most brightly in its middle.
---@param x number
---@param y number
---@param radius number
---@param color Color
---@overload fun(self: raycast.Painter, center: PointLike, radius: number, color: Color)
function raycast.Painter:lamplight(x, y, radius, color) end

---One side of a building, for a material to draw on.
---@class Wall
Wall = {}

---The length of the wall: of all the equal tiles in a row.
---@return number
function Wall:width() end

---The height of the wall, without its crown.
---@return number
function Wall:height() end

---The way that it faces.
---@return Point
function Wall:normal() end

---The rows that a metre spans where the wall is nearest. Leave out what would be much less than a row high, and nothing shimmers.
---@return number
function Wall:scale() end

---The metres across and the metres up that can be seen. A material may skip the rest.
---@return Span, Span
function Wall:visible() end

---The columns that a stretch of the wall spans.
---@param from number
---@param to number
---@return number
---@overload fun(self: Wall, across: Span): number
function Wall:span(from, to) end

---Sets whether what is drawn from now on shines by itself, like a lit window.
---@param glow boolean
function Wall:set_glow(glow) end

---Covers the whole wall. With no colours, a blank is drawn as a shade.
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Wall, cell: CellLike)
function Wall:fill(glyph, fg, bg) end

---Covers a rectangle.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Wall, across: Span, up: Span, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Wall, across_from: number, across_to: number, up_from: number, up_to: number, cell: CellLike)
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, cell: CellLike)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, cell: CellLike)
---@overload fun(self: Wall, across: Span, up: Span, cell: CellLike)
function Wall:rect(across_from, across_to, up_from, up_to, glyph, fg, bg) end

---Draws one glyph.
---@param x number
---@param y number
---@param glyph string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Wall, at: PointLike, glyph: string, fg: Color?, bg: Color?)
---@overload fun(self: Wall, x: number, y: number, cell: CellLike)
---@overload fun(self: Wall, at: PointLike, cell: CellLike)
function Wall:put(x, y, glyph, fg, bg) end

---Draws a straight line in glyphs that follow its slope.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@param ink Color
---@overload fun(self: Wall, from: PointLike, to_x: number, to_y: number, ink: Color)
---@overload fun(self: Wall, from_x: number, from_y: number, to: PointLike, ink: Color)
---@overload fun(self: Wall, from: PointLike, to: PointLike, ink: Color)
function Wall:line(from_x, from_y, to_x, to_y, ink) end

---Draws a rectangle with a line around it. Either may be transparent.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param cell CellLike
---@param ink Color
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across: Span, up: Span, cell: CellLike, ink: Color)
function Wall:frame(across_from, across_to, up_from, up_to, cell, ink) end

---Draws the wall's top and its two corners.
---@param ink Color
function Wall:outline(ink) end

---Draws a roof that slopes up from all four sides of the building and rises by `rise`; on a square building, that is a spire. It is covered with a pattern, and where colour can't give it an edge, has its skyline drawn in `ink`.
---@param rise number
---@param pattern string[]
---@param style StyleLike?
---@param ink Color
function Wall:roof(rise, pattern, style, ink) end

---Draws the area between two curves, with a line along its top and, where that is above the ground, its bottom: a gable, a dome or a range of hills.
---@param from number
---@param to number
---@param heights fun(across: number): number, number
---@param cell CellLike
---@param ink Color
---@overload fun(self: Wall, across: Span, heights: (fun(across: number): number, number), cell: CellLike, ink: Color)
function Wall:shape(from, to, heights, cell, ink) end

---Draws a doorway or a window with a round top.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param cell CellLike
---@param ink Color
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across: Span, up: Span, cell: CellLike, ink: Color)
function Wall:arch(across_from, across_to, up_from, up_to, cell, ink) end

---Draws the oval that fits in a rectangle.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param cell CellLike
---@param ink Color
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, cell: CellLike, ink: Color)
---@overload fun(self: Wall, across: Span, up: Span, cell: CellLike, ink: Color)
function Wall:oval(across_from, across_to, up_from, up_to, cell, ink) end

---Draws a polygon with a line around it. In each column, it is filled from its lowest edge to its highest.
---@param corners PointLike[]
---@param cell CellLike
---@param ink Color
function Wall:polygon(corners, cell, ink) end

---Repeats a small drawing over a rectangle, a glyph to a cell at any distance. It moves with the wall and follows its slope. A space in `rows` draws nothing.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param rows string[]
---@param fg Color?
---@param bg Color?
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, rows: string[], fg: Color?, bg: Color?)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, rows: string[], fg: Color?, bg: Color?)
---@overload fun(self: Wall, across: Span, up: Span, rows: string[], fg: Color?, bg: Color?)
---@overload fun(self: Wall, across_from: number, across_to: number, up_from: number, up_to: number, rows: string[], style: StyleLike?)
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, rows: string[], style: StyleLike?)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, rows: string[], style: StyleLike?)
---@overload fun(self: Wall, across: Span, up: Span, rows: string[], style: StyleLike?)
function Wall:pattern(across_from, across_to, up_from, up_to, rows, fg, bg) end

---Draws the joints of bricks or stones that are `course` metres high and twice as long. Far away, where the joints would crowd, every other one is left out.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param course number
---@param ink Color
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, course: number, ink: Color)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, course: number, ink: Color)
---@overload fun(self: Wall, across: Span, up: Span, course: number, ink: Color)
function Wall:bricks(across_from, across_to, up_from, up_to, course, ink) end

---Stretches a picture, such as a sprite's frame, over a rectangle. Where several of its cells fall in one, only colours are drawn, so that it doesn't shimmer.
---@param across_from number
---@param across_to number
---@param up_from number
---@param up_to number
---@param picture Grid
---@overload fun(self: Wall, across: Span, up_from: number, up_to: number, picture: Grid)
---@overload fun(self: Wall, across_from: number, across_to: number, up: Span, picture: Grid)
---@overload fun(self: Wall, across: Span, up: Span, picture: Grid)
function Wall:picture(across_from, across_to, up_from, up_to, picture) end

---Letters a sign in the middle of `across`, at a height: a letter to a cell, spaced out when there is room, and a row of marks when there is too little.
---@param from number
---@param to number
---@param height number
---@param text string
---@param fg Color?
---@param bg Color?
---@overload fun(self: Wall, across: Span, height: number, text: string, fg: Color?, bg: Color?)
---@overload fun(self: Wall, from: number, to: number, height: number, text: string, style: StyleLike?)
---@overload fun(self: Wall, across: Span, height: number, text: string, style: StyleLike?)
function Wall:text(from, to, height, text, fg, bg) end

---The patch of ground that one cell shows, for a material to choose a glyph and colours for.
---@class Spot
Spot = {}

---The middle of the patch.
---@return Point
function Spot:position() end

---The middle of the patch, in metres from its tile's corner.
---@return Point
function Spot:within_tile() end

---How many metres the patch spans from near to far. Leave out smaller things, and nothing shimmers.
---@return number
function Spot:length() end

---The glyph for a line that runs along y, `offset` metres toward +x from the middle of the patch, if it passes through this cell.
---@param offset number
---@return string?
function Spot:line_at_x(offset) end

---The same for a line that runs along x, `offset` metres toward +y.
---@param offset number
---@return string?
function Spot:line_at_y(offset) end

---The glyph for the joints between square slabs of a side, if one passes through this cell. Joints fade out where they would crowd.
---@param side number
---@return string?
function Spot:joints(side) end

---Strews small drawings of one row over the ground, about `spacing` metres apart, and gives the glyph that falls in this cell. They keep their places as the camera moves, and thin out with distance.
---@param spacing number
---@param drawings string[]
---@return string?
function Spot:scatter(spacing, drawings) end

---How a `Scene` is lit, and how far one sees in it. The default is a clear day.
---@class Light
Light = {}

---A clear day.
---@return Light
function Light.new() end

---The same, with a sun of this colour in the direction `toward`.
---@param x number
---@param y number
---@param z number
---@param color Color
---@return Light
---@overload fun(self: Light, toward: Vec3Like, color: Color): Light
function Light:with_sun(x, y, z, color) end

---The same, with this light on every surface.
---@param ambient Color
---@return Light
function Light:with_ambient(ambient) end

---The same, with a sky that runs through three colours.
---@param zenith Color
---@param middle Color
---@param horizon Color
---@return Light
function Light:with_sky(zenith, middle, horizon) end

---The same, with things fading to `color` at `range`. No ray goes farther.
---@param color Color
---@param range number
---@return Light
function Light:with_fog(color, range) end

---The light a fraction `amount` of the way to `other`, as from day to dusk.
---@param other Light
---@param amount number
---@return Light
function Light:mix(other, amount) end

---How something looks at each distance and from each side.
---@class Billboard
Billboard = {}

---Something of this height, with no drawing yet.
---@param height number
---@return Billboard
function Billboard.new(height) end

---The same, with one more drawing, which may be animated. The middle of its bottom edge stands on the billboard's position.
---@param facing Facing
---@param drawing Sprite
---@return Billboard
function Billboard:with_drawing(facing, drawing) end

---The same, with drawings in a ladder of sizes from `least_rows` to `most_rows`, all made by one function. It draws in metres, as on a wall, and its frames count from 1.
---@param facing Facing
---@param width number
---@param least_rows number
---@param most_rows number
---@param frames number
---@param sketch fun(wall: Wall, frame: integer)
---@return Billboard
function Billboard:with_sketches(facing, width, least_rows, most_rows, frames, sketch) end

---Its height in the world.
---@return number
function Billboard:height() end

---Where and how a `Billboard` stands. A position alone converts to one.
---@class Pose
Pose = {}

---Standing with its foot at `position`, and facing the camera.
---@param x number
---@param y number
---@param z number
---@return Pose
---@overload fun(position: Vec3Like): Pose
function Pose.at(x, y, z) end

---The same, facing along an angle.
---@param yaw number
---@return Pose
function Pose:with_yaw(yaw) end

---The same, facing along a direction on the ground.
---@param x number
---@param y number
---@return Pose
---@overload fun(self: Pose, heading: PointLike): Pose
function Pose:with_heading(x, y) end

---The same, this many seconds into its animation.
---@param time number
---@return Pose
function Pose:with_time(time) end

---The same, with these in place of the first palette entries, so that one drawing can dress a crowd.
---@param colors Color[]
---@return Pose
function Pose:with_colors(colors) end

---The same, with a glyph for each of the first eight palette entries. On a screen with no colours, it fills the cells that have that entry as their background, so that `" █"` makes a silhouette of entry 1. A space leaves an entry's cells as they are drawn.
---@param glyphs string
---@return Pose
function Pose:with_shades(glyphs) end

---The same, with one of the drawing's colours shining by itself, like a lamp's.
---@param glow Color
---@return Pose
function Pose:with_glow(glow) end

---The same, with this light on it as well as the scene's.
---@param light Color
---@return Pose
function Pose:with_light(light) end

---A player on foot, with an eye 1.6 m above the ground.
---@class Walker
Walker = {}

---Standing at `position` and looking along the angle `yaw`.
---@param x number
---@param y number
---@param yaw number
---@return Walker
---@overload fun(position: PointLike, yaw: number): Walker
function Walker.new(x, y, yaw) end

---The same, covering this distance in a second. The default is 4 m, and running doubles it.
---@param per_second number
---@return Walker
function Walker:with_speed(per_second) end

---Turns and walks for one tick, sliding along walls, and gives the step that it took.
---@param ctx Context
---@param map TileMap
---@return Point
function Walker:update(ctx, map) end

---Moves by a vector, sliding along walls, and gives the step that it took.
---@param x number
---@param y number
---@param map TileMap
---@return Point
---@overload fun(self: Walker, by: PointLike, map: TileMap): Point
function Walker:step(x, y, map) end

---Where it stands.
---@return Point
function Walker:position() end

---The view from its eye.
---@return Camera
function Walker:camera() end

---The view from up to `distance` behind it and a little above. The camera pulls in when a wall is in the way.
---@param distance number
---@param map TileMap
---@return Camera
function Walker:camera_behind(distance, map) end

---A map of a `Scene` from above, with the camera in its middle and +x to the right.
---@class Overhead
Overhead = {}

---The cell in which a position lies, for a marker.
---@param x number
---@param y number
---@return Point
---@overload fun(self: Overhead, position: PointLike): Point
function Overhead:cell_at(x, y) end

---The position that the middle of a cell shows.
---@param x number
---@param y number
---@return Point
---@overload fun(self: Overhead, cell: PointLike): Point
function Overhead:position_at(x, y) end

---A world to walk in. `parse` reads a `.level` file, and printing writes one.
---@class Level
Level = {}

---Reads a `.level` file in the game's folder.
---@param name string
---@return Level
function Level.read(name) end

---Reads a level's text.
---@param text string
---@return Level
function Level.parse(text) end

---A level with no walls and no goal, which starts at the origin.
---@return Level
function Level.new() end

---The player's eye at the start.
---@return Viewer
function Level:start() end

---Starts the player in this eye's place and at its angle, to a hundredth of a degree.
---@param start Viewer
function Level:set_start(start) end

---The place to find.
---@return Point?
function Level:goal() end

---Moves or removes the goal.
---@param x number?
---@param y number?
---@overload fun(self: Level, goal: PointLike?)
function Level:set_goal(x, y) end

---The walls.
---@return Segment[]
function Level:walls() end

---Replaces the walls.
---@param walls Segment[]
function Level:set_walls(walls) end

---The lowest and the highest corner of the box that holds the walls, the start and the goal.
---@return Point, Point
function Level:bounds() end

---Where a disc ends up when it moves by a vector and slides along the walls. It never passes through one, and moves at most 128 times its radius.
---@param from_x number
---@param from_y number
---@param by_x number
---@param by_y number
---@param radius number
---@return Point
---@overload fun(self: Level, from: PointLike, by_x: number, by_y: number, radius: number): Point
---@overload fun(self: Level, from_x: number, from_y: number, by: PointLike, radius: number): Point
---@overload fun(self: Level, from: PointLike, by: PointLike, radius: number): Point
function Level:slide(from_x, from_y, by_x, by_y, radius) end

---Whether a wall stands between two places.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return boolean
---@overload fun(self: Level, from: PointLike, to_x: number, to_y: number): boolean
---@overload fun(self: Level, from_x: number, from_y: number, to: PointLike): boolean
---@overload fun(self: Level, from: PointLike, to: PointLike): boolean
function Level:blocks(from_x, from_y, to_x, to_y) end

---A straight wall, which looks the same from both sides.
---@class Segment
Segment = {}

---A light grey segment between two places.
---@param from_x number
---@param from_y number
---@param to_x number
---@param to_y number
---@return Segment
---@overload fun(from: PointLike, to_x: number, to_y: number): Segment
---@overload fun(from_x: number, from_y: number, to: PointLike): Segment
---@overload fun(from: PointLike, to: PointLike): Segment
function Segment.new(from_x, from_y, to_x, to_y) end

---The same in another colour.
---@param color Color
---@return Segment
function Segment:with_color(color) end

---Its two ends.
---@return Point, Point
function Segment:ends() end

---Its colour.
---@return Color
function Segment:color() end

---Its point that is nearest to a place.
---@param x number
---@param y number
---@return Point
---@overload fun(self: Segment, to: PointLike): Point
function Segment:nearest(x, y) end

---An eye in the plane.
---@class Viewer
Viewer = {}

---An eye at `position` that looks along `angle`, and sees 80° across and 40 m ahead.
---@param x number
---@param y number
---@param angle number
---@return Viewer
---@overload fun(position: PointLike, angle: number): Viewer
function Viewer.new(x, y, angle) end

---The same eye somewhere else.
---@param x number
---@param y number
---@return Viewer
---@overload fun(self: Viewer, position: PointLike): Viewer
function Viewer:with_position(x, y) end

---The same eye, looking along another angle. One that isn't finite changes nothing.
---@param angle number
---@return Viewer
function Viewer:with_angle(angle) end

---The same eye with another field of view, from 0.05 to 2.8 radians.
---@param fov number
---@return Viewer
function Viewer:with_fov(fov) end

---The same eye, seeing to another depth.
---@param range number
---@return Viewer
function Viewer:with_range(range) end

---Where it is.
---@return Point
function Viewer:position() end

---The angle that it looks along.
---@return number
function Viewer:angle() end

---The way it looks, one metre long.
---@return Point
function Viewer:forward() end

---A 3D camera in the same place and at a height.
---@param height number
---@return Camera
function Viewer:camera(height) end

---Draws what it sees across the frame. Every row is the same.
---@param frame Frame
---@param walls Level|Segment[]
function Viewer:draw(frame, walls) end

---What a `Viewer` sees, from left to right. Keep one and it allocates only when it grows.
---@class Strip
Strip = {}

---A strip with no pixels yet.
---@return Strip
function Strip.new() end

---Replaces the picture with one that is `width` pixels wide, up to 16,384.
---@param viewer Viewer
---@param walls Level|Segment[]
---@param width number
function Strip:look(viewer, walls, width) end

---Its pixels. One that shows no wall is `false`.
---@return (Pixel|false)[]
function Strip:pixels() end

---Whether a place is in the viewing triangle with no wall before it.
---@param x number
---@param y number
---@return boolean
---@overload fun(self: Strip, place: PointLike): boolean
function Strip:shows(x, y) end

---Draws a pixel in each column of a frame, from top to bottom.
---@param frame Frame
function Strip:draw(frame) end

---A camera and a way to draw lines: all that one picture needs. Make one in each `draw`.
---@class wire.Scene
wire.Scene = {}

---Braille lines that fade toward black and end 100 m away, with every stage on.
---@param camera Camera
---@return wire.Scene
function wire.Scene.new(camera) end

---The same with other glyphs.
---@param lines Lines
---@return wire.Scene
function wire.Scene:with_lines(lines) end

---The same with another draw distance.
---@param range number
---@return wire.Scene
function wire.Scene:with_range(range) end

---The same with details drawn up to this depth rather than 30 m.
---@param range number
---@return wire.Scene
function wire.Scene:with_detail_range(range) end

---The same with lines fading toward `color`, from the depth `start` to the draw distance. A transparent colour turns the fading off.
---@param color Color
---@param start number
---@return wire.Scene
function wire.Scene:with_fog(color, start) end

---The same with a stage on or off.
---@param stage WireStage
---@param on boolean
---@return wire.Scene
function wire.Scene:with_stage(stage, on) end

---Draws what `add` paints over the frame, and tells how many lines each stage left. The statistics (F3) show the same counts.
---@param frame Frame
---@param add fun(painter: wire.Painter)
---@return Counts
function wire.Scene:draw(frame, add) end

---Puts meshes and lines in a `Scene`, in any order.
---@class wire.Painter
wire.Painter = {}

---Draws a mesh where `transform` puts it. Edges with no colour of their own take `color`.
---@param mesh Mesh
---@param transform Affine3|Vec3Like
---@param color Color
function wire.Painter:mesh(mesh, transform, color) end

---Draws one line between two points of the world.
---@param from_x number
---@param from_y number
---@param from_z number
---@param to_x number
---@param to_y number
---@param to_z number
---@param color Color
---@overload fun(self: wire.Painter, from: Vec3Like, to_x: number, to_y: number, to_z: number, color: Color)
---@overload fun(self: wire.Painter, from_x: number, from_y: number, from_z: number, to: Vec3Like, color: Color)
---@overload fun(self: wire.Painter, from: Vec3Like, to: Vec3Like, color: Color)
function wire.Painter:line(from_x, from_y, from_z, to_x, to_y, to_z, color) end

---A wireframe shape, in metres, with z up. Small meshes add up to larger ones.
---@class Mesh
Mesh = {}

---Reads the edges of an `.obj` model in the game's folder.
---@param name string
---@return Mesh
function Mesh.read(name) end

---A mesh with no edges.
---@return Mesh
function Mesh.new() end

---Separate edges, each from its two ends. One with an end that isn't finite is left out.
---@param lines Vec3Like[][]
---@return Mesh
function Mesh.lines(lines) end

---A line through points.
---@param points Vec3Like[]
---@return Mesh
function Mesh.path(points) end

---A line through points and back to the first.
---@param points Vec3Like[]
---@return Mesh
function Mesh.polygon(points) end

---A regular polygon that lies on the ground around the origin.
---@param radius number
---@param sides number
---@return Mesh
function Mesh.ring(radius, sides) end

---A box between two opposite corners. A flat one is a rectangle.
---@param from_x number
---@param from_y number
---@param from_z number
---@param to_x number
---@param to_y number
---@param to_z number
---@return Mesh
---@overload fun(from: Vec3Like, to_x: number, to_y: number, to_z: number): Mesh
---@overload fun(from_x: number, from_y: number, from_z: number, to: Vec3Like): Mesh
---@overload fun(from: Vec3Like, to: Vec3Like): Mesh
function Mesh.cuboid(from_x, from_y, from_z, to_x, to_y, to_z) end

---This mesh and another.
---@param other Mesh
---@return Mesh
function Mesh:with(other) end

---This mesh, and another whose edges are drawn only from nearby.
---@param other Mesh
---@return Mesh
function Mesh:with_details(other) end

---The same mesh with a colour for each edge that has none yet.
---@param color Color
---@return Mesh
function Mesh:with_color(color) end

---The same mesh moved, turned or scaled.
---@param transform Affine3|Vec3Like
---@return Mesh
function Mesh:transformed(transform) end

---The same mesh, moved and scaled to just fit a sphere of this radius around the origin.
---@param radius number
---@return Mesh
function Mesh:fitted(radius) end

---Its edges, other than the details.
---@return Edge[]
function Mesh:edges() end

---The edges that are drawn only from nearby.
---@return Edge[]
function Mesh:details() end

---The lowest and the highest corner of the box that holds it, unless it is empty.
---@return Vec3?, Vec3?
function Mesh:bounds() end

---A move, a turn or a stretch, or several in a row.
---@class Affine3
Affine3 = {}

---@type Affine3
Affine3.IDENTITY = nil

---A move. In `a * b`, `b` is done first.
---@param x number
---@param y number
---@param z number
---@return Affine3
---@overload fun(by: Vec3Like): Affine3
function Affine3.from_translation(x, y, z) end

---A stretch along each axis.
---@param x number
---@param y number
---@param z number
---@return Affine3
---@overload fun(by: Vec3Like): Affine3
function Affine3.from_scale(x, y, z) end

---A turn about the x axis.
---@param angle number
---@return Affine3
function Affine3.from_rotation_x(angle) end

---A turn about the y axis.
---@param angle number
---@return Affine3
function Affine3.from_rotation_y(angle) end

---A turn about the z axis, which points up.
---@param angle number
---@return Affine3
function Affine3.from_rotation_z(angle) end

---Where it takes a point.
---@param x number
---@param y number
---@param z number
---@return Vec3
---@overload fun(self: Affine3, point: Vec3Like): Vec3
function Affine3:transform_point3(x, y, z) end

---How many lines went into one picture, and how many were left after each `Stage`.
---@class Counts
Counts = {}

---The lines that were painted.
---@return integer
function Counts:given() end

---The lines left after a stage.
---@param stage WireStage
---@return integer
function Counts:after(stage) end

---The lines left after all the stages, which are projected and drawn.
---@return integer
function Counts:drawn() end

---Images in any format, and sizes in cells that keep their proportions.
---@class picture
picture = {}

---Reads a PNG, JPEG, GIF or WebP in the game's folder. Of an animation it gives the first frame.
---@param name string
---@return Image
function picture.read(name) end

---Reads all its frames, and matches each at a width in columns.
---@param name string
---@param matcher Matcher
---@param columns number
---@return Sprite
function picture.read_sprite(name, matcher, columns) end

---The largest size within `room` that keeps an image's proportions, in cells of 8x16.
---@param pixels_width number
---@param pixels_height number
---@param room_width number
---@param room_height number
---@return Size
---@overload fun(pixels: SizeLike, room_width: number, room_height: number): Size
---@overload fun(pixels_width: number, pixels_height: number, room: SizeLike): Size
---@overload fun(pixels: SizeLike, room: SizeLike): Size
function picture.fit(pixels_width, pixels_height, room_width, room_height) end

---The size of `columns` cells that keeps an image's proportions, in cells of 8x16.
---@param width number
---@param height number
---@param columns number
---@return Size
---@overload fun(pixels: SizeLike, columns: number): Size
function picture.size_for_width(width, height, columns) end

---Turns images into cells. Make it once, and keep it.
---@class Matcher
Matcher = {}

---A matcher in 24-bit colour, for the shapes that a set has in the VGA font.
---@param glyphs Glyphs
---@return Matcher
function Matcher.new(glyphs) end

---The same for another font.
---@param font Font
---@param glyphs Glyphs
---@return Matcher
function Matcher.for_font(font, glyphs) end

---The same for a set of your own, of up to 1,024 shapes. Characters that the font lacks are left out, and with none left, it uses the space.
---@param font Font
---@param chars string
---@return Matcher
function Matcher.from_chars(font, chars) end

---The same for a screen of so many colours. With none, the glyphs are light on black.
---@param depth ColorDepth
---@return Matcher
function Matcher:with_colors(depth) end

---The same with these colours alone, of which the first 256 count. An empty palette gives glyphs alone.
---@param colors Color[]
---@return Matcher
function Matcher:with_palette(colors) end

---The same with another way to dither.
---@param dither Dither
---@return Matcher
function Matcher:with_dither(dither) end

---An image as a grid of this size. `fit` gives one that doesn't stretch it.
---@param image Image
---@param width number
---@param height number
---@return Grid
---@overload fun(self: Matcher, image: Image, size: SizeLike): Grid
function Matcher:convert(image, width, height) end

---Lays an image over a rectangle of a frame or a grid. Only the cells that show are matched.
---@param surface Frame|Grid
---@param x number
---@param y number
---@param width number
---@param height number
---@param image Image
---@overload fun(self: Matcher, surface: Frame|Grid, rect: RectLike, image: Image)
function Matcher:draw(surface, x, y, width, height, image) end

---A camera, a light and a set of glyphs: all that one picture needs. Make one in each `draw`.
---@class solid.Scene
solid.Scene = {}

---Block glyphs under a high sun, as far as 100 m, with no fog.
---@param camera Camera
---@return solid.Scene
function solid.Scene.new(camera) end

---The same with other glyphs.
---@param glyphs Glyphs
---@return solid.Scene
function solid.Scene:with_glyphs(glyphs) end

---The same with the sun in another direction. One with no length changes nothing.
---@param x number
---@param y number
---@param z number
---@return solid.Scene
---@overload fun(self: solid.Scene, toward: Vec3Like): solid.Scene
function solid.Scene:with_sun(x, y, z) end

---The same with another brightness for what faces away from the sun, from 0 to 1. At 1 there is no shading.
---@param ambient number
---@return solid.Scene
function solid.Scene:with_ambient(ambient) end

---The same with another draw distance.
---@param range number
---@return solid.Scene
function solid.Scene:with_range(range) end

---The same with surfaces fading to `color`, from the depth `start` to the draw distance. A transparent colour turns the fading off.
---@param color Color
---@param start number
---@return solid.Scene
function solid.Scene:with_fog(color, start) end

---Draws what `add` paints over the frame, in the colours that the player's screen has. The statistics (F3) count the triangles of the solids in sight.
---@param frame Frame
---@param add fun(painter: solid.Painter)
function solid.Scene:draw(frame, add) end

---Gives the frame the depth of what `add` paints, and nothing else. A wireframe that is drawn next loses its back lines.
---@param frame Frame
---@param add fun(painter: solid.Painter)
function solid.Scene:hide_behind(frame, add) end

---Puts solids in a `Scene`, in any order.
---@class solid.Painter
solid.Painter = {}

---Draws a solid where `transform` puts it. Triangles with no colour of their own take `color`.
---@param solid Solid
---@param transform Affine3|Vec3Like
---@param color Color
function solid.Painter:solid(solid, transform, color) end

---A shape with surfaces, in metres, with z up. Small solids add up to larger ones, and triangles collect into one.
---@class Solid
Solid = {}

---A solid of these triangles, or of none.
---@param triangles Triangle[]?
---@return Solid
function Solid.new(triangles) end

---A face with four corners, in order around it. A texture's top left lies at the first, and its top right at the second.
---@param corners Vec3Like[]
---@return Solid
function Solid.quad(corners) end

---A box between two opposite corners. A texture covers each side, upright.
---@param from_x number
---@param from_y number
---@param from_z number
---@param to_x number
---@param to_y number
---@param to_z number
---@return Solid
---@overload fun(from: Vec3Like, to_x: number, to_y: number, to_z: number): Solid
---@overload fun(from_x: number, from_y: number, from_z: number, to: Vec3Like): Solid
---@overload fun(from: Vec3Like, to: Vec3Like): Solid
function Solid.cuboid(from_x, from_y, from_z, to_x, to_y, to_z) end

---A smooth ball around the origin, with 4 to 512 sides around its equator. A texture wraps it as a map does a globe.
---@param radius number
---@param sides number
---@return Solid
function Solid.sphere(radius, sides) end

---A pyramid of so many sides that stands on the ground around the origin.
---@param radius number
---@param height number
---@param sides number
---@return Solid
function Solid.cone(radius, height, sides) end

---This solid and another.
---@param other Solid
---@return Solid
function Solid:with(other) end

---The same solid with a colour for each triangle that has none yet.
---@param color Color
---@return Solid
function Solid:with_color(color) end

---The same solid with a texture for each triangle that has none yet.
---@param texture Image
---@return Solid
function Solid:with_texture(texture) end

---The same solid moved, turned or scaled.
---@param transform Affine3|Vec3Like
---@return Solid
function Solid:transformed(transform) end

---Its triangles.
---@return Triangle[]
function Solid:triangles() end

---The lowest and the highest corner of the box that holds it, unless it is empty.
---@return Vec3?, Vec3?
function Solid:bounds() end

---One face of a `Solid`. It is seen from both sides.
---@class Triangle
Triangle = {}

---A flat triangle with no colour of its own.
---@param corners Vec3Like[]
---@return Triangle
function Triangle.new(corners) end

---The same with the way that the surface faces at each corner, which shades it as if curved. A normal with no length changes nothing.
---@param normals Vec3Like[]
---@return Triangle
function Triangle:with_normals(normals) end

---The same with each corner's place in the texture: 0,0 is its top left and 1,1 its bottom right, and past those it repeats.
---@param uvs PointLike[]
---@return Triangle
function Triangle:with_uvs(uvs) end

---The same with a colour, which tints its texture.
---@param color Color
---@return Triangle
function Triangle:with_color(color) end

---The same with a texture, whose clear pixels are holes.
---@param texture Image
---@return Triangle
function Triangle:with_texture(texture) end

---Its corners.
---@return Vec3[]
function Triangle:corners() end

---The way that it faces at each corner.
---@return Vec3[]
function Triangle:normals() end

---Each corner's place in the texture.
---@return Point[]
function Triangle:uvs() end

---Its colour. A transparent one takes the colour that its solid is drawn in.
---@return Color
function Triangle:color() end

---Its texture.
---@return Image?
function Triangle:texture() end

---A model's surfaces and edges. The file's up is z, and its front faces +y.
---@class Model
Model = {}

---Reads an `.obj`, `.stl`, `.gltf` or `.glb` in the game's folder, with the files that it names.
---@param name string
---@return Model
function Model.read(name) end

---Its triangles, with their colours and textures.
---@return Solid
function Model:solid() end

---The outlines of its faces, and its lines.
---@return Mesh
function Model:mesh() end

---Where its origin lies among the file's coordinates. That is zero, unless the model stood over a thousand times its own size away and was moved to keep its precision.
---@return number, number, number
function Model:origin() end

---What was left out, such as a texture that is missing.
---@return string[]
function Model:warnings() end

---The same model, moved and scaled to just fit a sphere of this radius around the origin.
---@param radius number
---@return Model
function Model:fitted(radius) end
