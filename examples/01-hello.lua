-- Text, a key, and the two functions of a game.

local x = 2

---@param ctx Context
function update(ctx)
  if ctx:held("right") then x = x + 1 end
  if ctx:held("left") then x = x - 1 end
end

---@param frame Frame
function draw(frame)
  frame:print(x, 2, "¡Hola!", "yellow")
  frame:print(2, 4, "Left and right move it. Change a word or a colour here, and look.", "light-grey")
end
