-- A menu, which works by keys, mouse, touch and gamepad, and a log with colours.

local WARES = { { name = "Rope", price = 3 }, { name = "Lantern", price = 8 }, { name = "Map", price = 15 } }

local gold = 20
local log = Log.new()
local shop = Menu.new("Shop"):with_position(0.5, 0.2)
for _, ware in ipairs(WARES) do
  shop:with(ware.name, ware):with_detail(ware.price .. " gold")
end

---@param ctx Context
function update(ctx)
  local ware = shop:update(ctx)
  if ware and ware.price <= gold then
    gold = gold - ware.price
    log:push(markup("You buy the [light-cyan]{}[/].", ware.name))
  elseif ware then
    log:push(markup("[light-red]That is too dear.[/]"))
  end
end

---@param frame Frame
function draw(frame)
  frame:print(2, 1, gold .. " gold", "yellow")
  log:draw(frame, (frame:bounds():inset(2, 1):split_bottom(5)))
  shop:draw(frame)
end
